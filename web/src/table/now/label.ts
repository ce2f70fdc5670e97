import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import type { Table } from "../context";

/** An offer's label, with its piece where the player has more than one to choose from. */
export function fullLabel({ choice, display, kit }: Table, offer: Offer): string {
  const piece = choice.movers.length > 1 && display.pieces.find(({ id }) => id === offer.piece);
  if (!piece || !offer.space) return offer.label;
  return tr("{piece}: {move}", {
    piece: kit.module.shortName?.(piece) ?? piece.name,
    move: offer.label,
  });
}
