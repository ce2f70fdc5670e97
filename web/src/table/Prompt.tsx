import { clock } from "../app/words";
import type { Display } from "../session/display";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import type { Table } from "./context";
import { useClock } from "./time";

const URGENT_SECONDS = 10;

/** Whose turn it is, and what to do. */
export function Prompt({ table }: { table: Table }) {
  const { display } = table;
  const { frame } = display;
  const seat = frame.waiting_for ?? -1;
  const card = frame.seats[seat];
  return (
    <div class="prompt">
      {card && <Avatar card={card} seat={seat} />}
      <p>{wordsOf(table)}</p>
      <Timer display={display} />
    </div>
  );
}

function wordsOf({ display: { frame, busy, scene }, choice: { group, targets } }: Table): string {
  // The decision has been made, and what came of it is being played.
  if (busy && (scene || frame.legal.length > 0)) return "One moment…";
  if (group === null) return frame.prompt;
  return `${group}. ${targets.length > 0 ? "Choose a marked space" : "Take your pick"}.`;
}

function Timer({ display }: { display: Display }) {
  const left = useClock(display, "timer", 250);
  if (left === null) return null;
  return (
    <span
      class={left < URGENT_SECONDS ? "timer urgent" : "timer"}
      role="timer"
      aria-label="Time left"
    >
      <Icon name="clock" /> {clock(Math.ceil(left))}
    </span>
  );
}
