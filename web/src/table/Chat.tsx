import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Frame, Say } from "../protocol";
import { Button } from "../ui/Button";
import { submitting } from "../ui/fields";
import type { Table } from "./context";
import { useDraft } from "./drafts";

const LONGEST_SAYING = 300;

/** The board's next tap is to point at a place, for others to see. */
export interface Pointing {
  banner: ComponentChildren;
  at(space: string | null): void;
}

interface Props {
  table: Table;
  say(say: Say): Promise<boolean>;
  onPointing(pointing: Pointing | null): void;
}

/** Those who share the view on show. Each such group has a message of its own in the making. */
export const audienceOf = (frame: Frame) => frame.seats[frame.seat ?? -1]?.team.join() ?? "all";

export function Chat({ table: { display, kit }, say, onPointing }: Props) {
  const { frame } = display;
  const hasTeam = (frame.seats[frame.seat ?? -1]?.team.length ?? 0) > 1;
  const key = `${frame.table.code}/chat/${audienceOf(frame)}`;
  const [text, setText] = useDraft(`${key}/text`, "");
  const [team, setTeam] = useDraft(`${key}/team`, hasTeam);
  useEffect(() => () => onPointing(null), []);

  const send = async (space?: string) => {
    setText("");
    if (!(await say({ do: "say", text, team, space }))) setText(text);
  };
  // The words, and who hears them, may change between pressing the pin and pointing.
  const sendNow = useRef(send);
  sendNow.current = send;
  const at = (space: string | null) => {
    onPointing(null);
    if (space) sendNow.current(space);
  };
  const places = Object.entries(kit.layout.spaces).filter(([, space]) => space.kind !== "plain");
  const banner = (
    <form class="pointing card row" onSubmit={pointAtChosen(at)}>
      <label>
        Tap a space, or pick{" "}
        <select name="space" ref={focusOnArrival}>
          {places.map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <Button type="submit" icon="pin" look="primary" label="Point at it" />
      <Button icon="close" label="Stop pointing" onClick={() => at(null)} />
    </form>
  );
  return (
    <form class="chat" onSubmit={submitting(() => text.trim() && send())}>
      {hasTeam && (
        <select
          aria-label="Who hears it"
          value={team ? "team" : "all"}
          onChange={(e) => setTeam(e.currentTarget.value === "team")}
        >
          <option value="team">Team</option>
          <option value="all">All</option>
        </select>
      )}
      {frame.table.settings.chat && (
        <>
          <input
            aria-label="Chat message"
            placeholder="Message"
            autocomplete="off"
            maxLength={LONGEST_SAYING}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button type="submit" icon="send" look="quiet" label="Send" />
        </>
      )}
      <Button
        icon="pin"
        look="quiet"
        label="Point at the board"
        onClick={() => onPointing({ banner, at })}
      />
    </form>
  );
}

const focusOnArrival = (element: HTMLElement | null) => element?.focus();

const pointAtChosen = (at: Pointing["at"]) => (event: Event) => {
  event.preventDefault();
  at(String(new FormData(event.currentTarget as HTMLFormElement).get("space")));
};
