import { useSite } from "../app/site";
import type { SeatCard } from "../protocol";
import { Icon } from "./Icon";

/** A seat's disc. It bears the seat's number, as that seat's pieces do. */
export function Avatar({ card, seat }: { card: SeatCard; seat: number }) {
  const background = useSite().colours[card.colour];
  if (!card.name) return <span class="avatar vacant" aria-hidden="true" />;
  return (
    <span class="avatar" style={{ background }} aria-hidden="true">
      {seat + 1}
      {(card.bot || card.stand_in) && <Icon name="bot" />}
    </span>
  );
}
