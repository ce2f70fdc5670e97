/** Where each piece stands: over its own space, however far the board is zoomed out. */

import type { Layout, Piece, Space } from "../protocol";
import { type Point, spacesOf } from "./geometry";

export interface Spot extends Point {
  /** As a share of a cell. */
  size: number;
  /** How many times larger it may be drawn on a small board, where it would be lost. */
  growth: number;
  /** How far it stands to the right of that point, and below it, in its own widths. */
  aside: number;
  below: number;
}

type Stance = Pick<Spot, "size" | "aside" | "below">;

/** How many cells a huddle spreads over, by itself and with others next door. */
const SPREAD = { alone: 1.75, crowded: 1.25 };
/** The distance between two in a huddle, in their own widths. They touch, so as to read as one. */
const SHOULDER = 0.94;
const LARGEST_HUDDLED = 0.8;
const QUEUED_SIZE = 0.85;
const MARKED_SIZE = 0.82;
/** How much of a cell a piece may take from its neighbour. */
const ELBOW_ROOM = 0.2;

/** `marked` spaces have a ring round them, which a piece must stay inside. */
export function spotOf(
  layout: Layout,
  piece: Piece,
  pieces: Piece[],
  marked: string[] = [],
): Spot | undefined {
  const space = layout.spaces[piece.space];
  if (!space) return undefined;
  const { x, y } = space;
  const together = pieces.filter((other) => other.space === piece.space);
  const others = pieces.map((other) => other.space).filter((id) => id !== piece.space);
  const toNextPiece = Math.min(
    ...spacesOf(layout, others).map((to) => Math.max(Math.abs(to.x - x), Math.abs(to.y - y))),
  );
  const isMarked = marked.includes(piece.space) && space.width <= layout.cell;
  const isCrowded = isMarked || toNextPiece < 1.5 * layout.cell;
  const stanceOf = (nth: number) =>
    space.kind === "exit"
      ? queued(layout, space, nth)
      : (sideBySide(layout, space, nth, together.length) ??
        huddled(nth, together.length, isCrowded ? SPREAD.crowded : SPREAD.alone));
  const stance = stanceOf(together.indexOf(piece));

  const across = stance.size * layout.cell;
  const toEdge = Math.min(x, y, layout.width - x, layout.height - y);
  if (space.kind === "exit") return { x, y, ...stance, growth: (2 * toEdge) / across };
  if (isMarked) return { x, y, ...stance, size: Math.min(stance.size, MARKED_SIZE), growth: 1 };
  const offsets = together.map((_, nth) => stanceOf(nth));
  const furthest = (axis: "aside" | "below") =>
    across * Math.max(...offsets.map((offset) => Math.abs(offset[axis])));
  const extent = across + 2 * Math.max(furthest("aside"), furthest("below"));
  const limits = [
    space.width / 2 / furthest("aside"),
    space.height / 2 / furthest("below"),
    (toNextPiece + ELBOW_ROOM * layout.cell) / extent,
    (2 * toEdge) / extent,
  ];
  return { x, y, ...stance, growth: Math.max(1, Math.min(...limits)) };
}

/** In rows at full size, if the space has room for them all. */
function sideBySide(layout: Layout, space: Space, nth: number, count: number): Stance | undefined {
  const fitting = (length: number) => Math.max(1, Math.floor(length / layout.cell + 0.25));
  if (fitting(space.width) * fitting(space.height) < count) return undefined;
  const columns = Math.min(count, fitting(space.width));
  const rows = Math.ceil(count / columns);
  const row = Math.floor(nth / columns);
  const inRow = Math.min(columns, count - row * columns);
  // A building's name is at its foot, so a second row goes above the first.
  const middleRow = rows === 2 && fitting(space.height) > 2 ? 1 : (rows - 1) / 2;
  return { size: 1, aside: (nth % columns) - (inRow - 1) / 2, below: row - middleRow };
}

/** In a ring about the middle of the space. Two stand aslant, or they would seem to be on two. */
function huddled(nth: number, count: number, spread: number): Stance {
  const radius = SHOULDER / 2 / Math.sin(Math.PI / count);
  const first = count % 2 ? -Math.PI / 2 : (3 * Math.PI) / 4;
  const angle = first + (2 * Math.PI * nth) / count;
  const reach = count === 2 || count === 4 ? radius * Math.SQRT1_2 : radius;
  return {
    size: Math.min(LARGEST_HUDDLED, spread / (1 + 2 * reach), 0.5 / reach),
    aside: radius * Math.cos(angle),
    below: radius * Math.sin(angle),
  };
}

/** Those who have left the board wait along its edge, on either side of the exit's sign. */
function queued(layout: Layout, { x, y }: Space, nth: number): Stance {
  const along = (nth % 2 ? 1 : -1) * (0.5 / QUEUED_SIZE + 0.5 + Math.floor(nth / 2) * SHOULDER);
  const isAtSide = Math.min(x, layout.width - x) < Math.min(y, layout.height - y);
  return { size: QUEUED_SIZE, aside: isAtSide ? 0 : along, below: isAtSide ? along : 0 };
}
