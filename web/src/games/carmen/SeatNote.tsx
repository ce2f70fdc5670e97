import { counted } from "../../app/words";
import { Icon } from "../../ui/Icon";
import type { Props } from "./types";

/** How far a seat has got, and what holds it back. */
export function SeatNote({ seat, view, catalogue }: Props & { seat: number }) {
  const player = view.players[seat];
  if (!player) return null;
  const { seen, hideout, reported, lost_turns: lost } = player;
  const notes = [];
  if (view.part === 1) {
    notes.push(`${seen.length}/${Object.keys(catalogue.traits).length} clues`);
    if (player.escape) notes.push("Escape card");
  } else if (hideout) {
    notes.push("Has a Warrant");
  } else {
    notes.push(reported ? "Waiting for a Warrant" : "No Warrant");
  }
  if (lost > 0) notes.push(`misses ${counted(lost, "turn")}`);
  return <span>{notes.join(" · ")}</span>;
}

export function Score({ seat, view, catalogue }: Props & { seat: number }) {
  const player = view.players[seat];
  if (view.part === 2) return <>{player?.hideout ? "Warrant" : "No Warrant"}</>;
  return (
    <span>
      <Icon name="lens" /> {`${player?.seen.length}/${Object.keys(catalogue.traits).length}`}
    </span>
  );
}
