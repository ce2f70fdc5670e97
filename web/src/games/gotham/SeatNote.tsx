import { counted } from "../../app/words";
import type { Props } from "./types";

/** The shields of a seat's own Heroes, and the size of its side's hand. */
export function SeatNote({ seat, view, details, catalogue, art }: Props & { seat: number }) {
  const role = details.roles[seat];
  if (!role) return null;
  const { side, heroes } = role;
  const alone = heroes.length === Object.keys(catalogue.heroes).length;
  return (
    <span class="gotham-seat">
      {heroes.map((id) => (
        <img key={id} src={art(view.held.includes(id) ? `${id}-held` : id)} alt="" />
      ))}
      {(side === "villain" || alone) && counted(view.sides[side].hand, "card")}
    </span>
  );
}
