import type { Frame, SeatCard } from "../protocol";
import { useSite } from "./site";

/** A person has the seat, and none of their devices is connected. */
export const isAway = (card: SeatCard) =>
  Boolean(card.name) && !card.bot && !card.stand_in && !card.connected;

/** The colour of each seat, for a style. What belongs to no seat has none. */
export function useSeatColour({ seats }: Frame) {
  const { colours } = useSite();
  return (seat?: number | null) => colours[seats[seat ?? -1]?.colour ?? ""];
}
