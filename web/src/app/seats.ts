import type { SeatCard } from "../protocol";

/** A person has the seat, and none of their devices is connected. */
export const isAway = (card: SeatCard) =>
  Boolean(card.name) && !card.bot && !card.stand_in && !card.connected;
