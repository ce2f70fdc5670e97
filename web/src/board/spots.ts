/** Where each piece stands, so that none hides another. */

import type { Layout, Piece, Space } from "../protocol";
import { type Point, spacesOf } from "./geometry";

export interface Spot extends Point {
  /** As a share of a cell. */
  size: number;
  /** How far it stands to the right of that point, and below it, in its own widths. */
  aside: number;
  below: number;
  /** The size of its group, in its own widths. */
  span: Point;
  /** The way that the group overflows its cell, if it does: -1 or 1, or 0 for both ways. */
  lean: Point;
  /** It has neighbours on opposite sides, and must keep to its cell. */
  isHemmedIn: boolean;
}

const HUDDLED_SIZE = 0.76;
/** How many cells a huddle may spread over, with neighbours on no side, on one, and on both. */
const SPREADS = [1.75, 1.2, 1];

/** The sides of a space on which other pieces stand next to it, along each axis. */
function neighboursOf(layout: Layout, space: Space, pieces: Piece[]) {
  const sides = { x: new Set<number>(), y: new Set<number>() };
  const occupied = pieces.map((piece) => piece.space);
  for (const other of spacesOf(layout, occupied)) {
    const [x, y] = [other.x - space.x, other.y - space.y];
    if (other === space || Math.hypot(x, y) > 1.5 * layout.cell) continue;
    if (Math.abs(x) >= Math.abs(y)) sides.x.add(Math.sign(x));
    else sides.y.add(Math.sign(y));
  }
  return sides;
}

const awayFrom = (sides: Set<number>) => Number(sides.has(-1)) - Number(sides.has(1));

/** The columns in which so many pieces are largest in this much room: as square as can be. */
function huddle(count: number, room: Point) {
  const sizeIn = (columns: number) =>
    Math.min(HUDDLED_SIZE, room.x / columns, room.y / Math.ceil(count / columns));
  const columns = [Math.ceil(Math.sqrt(count)), 1, 2, count].reduce((best, other) =>
    sizeIn(other) > 1.2 * sizeIn(best) ? other : best,
  );
  return { columns, size: sizeIn(columns) };
}

/** Pieces stand side by side where their space has room, and else huddle, away from any next door. */
export function spotOf(layout: Layout, piece: Piece, pieces: Piece[]): Spot | undefined {
  const space = layout.spaces[piece.space];
  if (!space) return undefined;
  const together = pieces.filter((other) => other.space === piece.space);
  const [nth, count] = [together.indexOf(piece), together.length];
  const sides = neighboursOf(layout, space, pieces);
  const spread = ({ size }: Set<number>) => SPREADS[size] ?? 1;

  const fitting = (length: number) => Math.max(1, Math.floor(length / layout.cell + 0.25));
  const roomy = fitting(space.width) * fitting(space.height) >= count;
  const { columns, size } = roomy
    ? { columns: Math.min(count, fitting(space.width)), size: 1 }
    : huddle(count, { x: spread(sides.x), y: spread(sides.y) });
  const rows = Math.ceil(count / columns);
  const row = Math.floor(nth / columns);
  const inRow = Math.min(columns, count - row * columns);
  // A building's name is at its foot, so a second row goes above the first.
  const middleRow = roomy && rows === 2 && fitting(space.height) > 2 ? 1 : (rows - 1) / 2;
  return {
    x: space.x,
    y: space.y,
    size,
    // By its own width, since a piece does not shrink as far as the board does.
    aside: (nth % columns) - (inRow - 1) / 2,
    below: row - middleRow,
    span: { x: columns, y: rows },
    lean: { x: awayFrom(sides.x), y: awayFrom(sides.y) },
    isHemmedIn: sides.x.size > 1 || sides.y.size > 1,
  };
}
