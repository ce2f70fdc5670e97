import { spacesOf } from "../board/geometry";
import { listed, tr } from "../i18n/translate";
import { isPointerless } from "../input/gestures";
import type { Layout, Offer, Space } from "../protocol";
import { toast } from "../ui/Toast";
import type { Table } from "./context";

/** A tap on the board makes or previews a move, picks up a piece, or says why it does neither. */
export function tapSpace(table: Table, space: string | null): void {
  const { display, offers, choice } = table;
  // A key means the very target that it was pressed on, and a piece that was picked is meant too.
  const winner = choice.open.find((offer) => offer.wins && offer.space === space);
  if (winner && winner.piece !== choice.piece && !choice.isPiecePicked && !isPointerless()) {
    choice.pick(winner);
    return;
  }
  if (space !== null && choice.targets.some((offer) => offer.space === space)) {
    choice.tap(space);
    return;
  }
  const here = display.pieces.filter((piece) => piece.space === space && piece.id !== choice.piece);
  const [played, another] = choice.onPieces.filter(
    (offer) => spaceOf(table, offer.piece) === space,
  );
  if (played && !another) {
    choice.change({ action: played.action, piece: played.piece });
    return;
  }
  // With moves on the board, a tap on a piece must not slip into playing a card on it.
  const within = choice.targets.length > 0 || choice.group ? choice.open : offers;
  const use = within.find((offer) => offer.space && here.some(({ id }) => id === offer.piece));
  if (use) choice.lookAt({ ...use, space: null });
  else if (choice.space) choice.back();
  else toast([whatIsAt(table, space), whyNot(table, space)].filter(Boolean).join(" "));
}

const spaceOf = ({ display }: Table, piece?: string | null) =>
  display.pieces.find(({ id }) => id === piece)?.space;

function whatIsAt({ kit, display }: Table, id: string | null): string {
  const space = id === null ? undefined : kit.layout.spaces[id];
  const names = display.pieces.filter((piece) => piece.space === id).map((piece) => piece.name);
  if (!space) return "";
  return names.length ? `${space.name}: ${listed(names)}.` : `${space.name}.`;
}

function whyNot(table: Table, space: string | null): string {
  const { display, kit, offers, choice } = table;
  const { frame } = display;
  const start = spaceOf(table, choice.piece);
  if (start && space && !choice.group && isTooFar(kit.layout, start, choice.targets, space))
    return tr("That is too far. Choose a marked space.");
  if (choice.targets.length > 0) return tr("This move cannot end there. Choose a marked space.");
  if (choice.onPieces.length > 0) return tr("Choose one of the pieces on the buttons.");
  if (choice.preview.length > 0) return tr("Confirm or cancel your choice first.");
  if (offers.length > 0) return `${tr("Nothing can move just yet.")} ${frame.prompt}`;
  if (frame.status === "over" || frame.seat === null || frame.legal.length > 0) return frame.prompt;
  return `${tr("It is not your turn.")} ${frame.prompt}`;
}

/** No move passes the space with a step to spare. If one does, some other rule keeps it out. */
function isTooFar(layout: Layout, start: string, moves: Offer[], id: string): boolean {
  const space = layout.spaces[id];
  const passed = [start, ...moves.flatMap(({ path = [] }) => path.slice(0, -1))];
  if (!space || !moves.some(({ path }) => path?.length)) return false;
  return !spacesOf(layout, passed).some((other) => shareASide(space, other, layout.cell / 4));
}

function shareASide(a: Space, b: Space, slack: number): boolean {
  const across = Math.abs(a.x - b.x) - (a.width + b.width) / 2;
  const down = Math.abs(a.y - b.y) - (a.height + b.height) / 2;
  return Math.max(across, down) < slack && Math.min(across, down) < -slack;
}
