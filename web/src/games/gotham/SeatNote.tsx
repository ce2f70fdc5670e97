import { counted } from "../../app/words";
import { nameOf, sideOf } from "./lookup";
import type { Props } from "./types";

/** The shields of a seat's own Heroes, and the size of its side's hand. */
export function SeatNote({ seat, frame, view, catalogue, art }: Props & { seat: number }) {
  const role = frame.seats[seat]?.role ?? "";
  const side = sideOf(seat);
  const alone = side === "heroes" && frame.seats.length === 2;
  const own = Object.keys(catalogue.heroes).filter(
    (id) => alone || role.includes(nameOf(catalogue, id)),
  );
  return (
    <span class="gotham-seat">
      {own.map((id) => (
        <img key={id} src={art(view.held.includes(id) ? `${id}-held` : id)} alt="" />
      ))}
      {(side === "villain" || alone) && counted(view.sides[side].hand, "card")}
    </span>
  );
}
