import { useSite } from "../app/site";
import { capitalised } from "../app/words";
import type { Curriculum } from "../protocol";
import { Switch } from "../ui/fields";
import type { LobbyProps } from "./Lobby";

export function Topics({ frame, sitting }: LobbyProps) {
  const all = useSite().topics;
  const { curriculum, pack } = frame.table;
  const disabled = !sitting.value.hosting;
  const change = (changes: Partial<Curriculum>) =>
    sitting.command({ do: "arrange", curriculum: { ...curriculum, ...changes } });
  const { topics } = curriculum;
  const toggled = (topic: string) =>
    topics.includes(topic) ? topics.filter((other) => other !== topic) : [...topics, topic];
  const chip = (name: string, pressed: boolean, then: string[]) => (
    <button
      key={name}
      type="button"
      class="button chip"
      aria-pressed={pressed}
      onClick={() => change({ topics: then })}
    >
      {name}
    </button>
  );
  return (
    <>
      {pack !== null && (
        <Switch
          label="Mix in the built-in questions"
          help={`This table asks from the pack “${pack}”.`}
          value={curriculum.built_in}
          disabled={disabled}
          onChange={(built_in) => change({ built_in })}
        />
      )}
      {curriculum.built_in && (
        <fieldset class="row" disabled={disabled}>
          <legend class="unseen">Topics</legend>
          {chip("All topics", topics.length === 0, [])}
          {all.map((topic) => chip(capitalised(topic), topics.includes(topic), toggled(topic)))}
        </fieldset>
      )}
    </>
  );
}
