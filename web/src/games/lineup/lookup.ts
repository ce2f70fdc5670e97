import type { Offer } from "../../protocol";
import type { Props } from "./types";

export interface SeatProps {
  table: Props;
  seat: number;
}

/** Whose cases the screen is about: its own player's, or else those of whoever has the turn. */
export const focusOf = ({ player, view }: Props) => player ?? view.turn;

/** How a seat's case stands, which also names the picture of it. */
export function caseOf({ view }: Props, seat: number, scene: string) {
  if (view.solved[seat]?.includes(scene)) return "solved";
  return view.face_down[seat]?.includes(scene) ? "back" : "open";
}

/** The ways in which a card of the hand can be played now. */
export const usesOf = ({ offers }: Props, card: string): Offer[] =>
  offers.filter(({ action }) => `${action}:`.startsWith(`play:${card}:`));

/** The card of the hand that has been tapped, and is not yet played. */
export const raisedCard = (table: Props) =>
  table.view.hand.find((card) =>
    usesOf(table, card).some(({ action, group }) =>
      table.previewed ? action === table.previewed : group && group === table.group,
    ),
  );

/** For each case that a seat must solve to win, whether it has. */
export const stepsToGoal = ({ view }: Props, seat: number) =>
  Array.from(
    { length: view.goals[seat] ?? 0 },
    (_, step) => step < (view.solved[seat]?.length ?? 0),
  );
