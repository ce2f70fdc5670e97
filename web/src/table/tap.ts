import { listed, tr } from "../i18n/translate";
import { isPointerless } from "../input/gestures";
import { toast } from "../ui/Toast";
import type { Table } from "./context";

/** A tap on the board makes or previews a move, picks up a piece, or says why it does neither. */
export function tapSpace(table: Table, space: string | null): void {
  const { display, offers, choice } = table;
  // A key means the very target that it was pressed on.
  const winner = choice.open.find((offer) => offer.wins && offer.space === space);
  if (winner && winner.piece !== choice.piece && !isPointerless()) {
    choice.pick(winner);
    return;
  }
  if (space !== null && choice.targets.some((offer) => offer.space === space)) {
    choice.tap(space);
    return;
  }
  const here = display.pieces.filter((piece) => piece.space === space && piece.id !== choice.piece);
  // With moves on the board, a tap on a piece must not slip into playing a card on it.
  const within = choice.targets.length > 0 ? choice.open : offers;
  const use = within.find((offer) => offer.space && here.some(({ id }) => id === offer.piece));
  if (use) choice.lookAt({ ...use, space: null });
  else if (choice.space) choice.back();
  else toast([whatIsAt(table, space), whyNot(table)].filter(Boolean).join(" "));
}

function whatIsAt({ kit, display }: Table, id: string | null): string {
  const space = id === null ? undefined : kit.layout.spaces[id];
  const names = display.pieces.filter((piece) => piece.space === id).map((piece) => piece.name);
  if (!space) return "";
  return names.length ? `${space.name}: ${listed(names)}.` : `${space.name}.`;
}

function whyNot({ display: { frame }, offers, choice }: Table): string {
  if (choice.targets.length > 0) return tr("This move cannot end there. Choose a marked space.");
  if (offers.length > 0) return `${tr("Nothing can move just yet.")} ${frame.prompt}`;
  if (frame.status === "over" || frame.seat === null || frame.legal.length > 0) return frame.prompt;
  return `${tr("It is not your turn.")} ${frame.prompt}`;
}
