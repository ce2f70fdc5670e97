import { useSite } from "../app/site";
import { capitalised } from "../app/words";
import type { Curriculum } from "../protocol";
import { Switch } from "../ui/fields";
import type { LobbyProps } from "./Lobby";

export function Topics({ frame, sitting }: LobbyProps) {
  const { curriculum, pack } = frame.table;
  const disabled = !sitting.value.hosting;
  const change = (changes: Partial<Curriculum>) =>
    sitting.command({ do: "arrange", curriculum: { ...curriculum, ...changes } });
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
        <TopicChips
          value={curriculum.topics}
          disabled={disabled}
          onChange={(topics) => change({ topics })}
        />
      )}
    </>
  );
}

interface ChipsProps {
  value: string[];
  disabled?: boolean;
  onChange: (topics: string[]) => void;
}

export function TopicChips({ value: topics, disabled, onChange }: ChipsProps) {
  const all = useSite().topics;
  const toggled = (topic: string) =>
    topics.includes(topic) ? topics.filter((other) => other !== topic) : [...topics, topic];
  const chip = (name: string, pressed: boolean, then: string[]) => (
    <button
      key={name}
      type="button"
      class="button chip"
      aria-pressed={pressed}
      onClick={() => onChange(then)}
    >
      {name}
    </button>
  );
  return (
    <fieldset class="row" disabled={disabled}>
      <legend class="unseen">Topics</legend>
      {chip("All topics", topics.length === 0, [])}
      {all.map((topic) => chip(capitalised(topic), topics.includes(topic), toggled(topic)))}
    </fieldset>
  );
}
