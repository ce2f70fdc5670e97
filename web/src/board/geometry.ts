import type { Layout, Offer, Piece, Space } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

/** Its point is its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

/** A direction, clockwise from the right. */
export const degreesOf = ({ x, y }: Point) => (Math.atan2(y, x) * 180) / Math.PI;

export const spacesOf = (layout: Layout, ids: (string | null | undefined)[]): Space[] =>
  ids.flatMap((id) => layout.spaces[id ?? ""] ?? []);

/** Whether a space is a place of its own, or has somebody on it. */
export const isNotable = (layout: Layout, pieces: Piece[], id: string) =>
  layout.spaces[id]?.kind !== "plain" || pieces.some(({ space }) => space === id);

/** The notable spaces among the offers. Where the game says which are worth it, only those. */
export function prizes(layout: Layout, pieces: Piece[], offers: Offer[]): string[] {
  const advised = offers.filter(({ reason }) => reason);
  return (advised.length > 0 ? advised : offers)
    .flatMap(({ space, fruitless }) => (space && !fruitless ? space : []))
    .filter((id) => isNotable(layout, pieces, id));
}

/** The offer that comes nearest to a place that is out of reach, if the game says. */
export const offerTowards = (offers: Offer[], place: string | null) =>
  offers.find(({ towards }) => place && towards?.includes(place));

/** How far a point is from the nearest edge of a space: 0 inside it. */
export function distanceTo(space: Space, { x, y }: Point): number {
  const across = Math.max(0, Math.abs(x - space.x) - space.width / 2);
  const down = Math.max(0, Math.abs(y - space.y) - space.height / 2);
  return Math.hypot(across, down);
}

/** The one of `ids` that is nearest to a point, if any is within `reach` of it. */
export function nearest(layout: Layout, ids: string[], point: Point, reach: number): string | null {
  const distances = spacesOf(layout, ids).map((space) => distanceTo(space, point));
  const least = Math.min(...distances);
  return least <= reach ? (ids[distances.indexOf(least)] ?? null) : null;
}

/** The clear room between two spaces: 0 if they touch, even at a corner. */
function gapBetween(one: Space, other: Space): number {
  const across = Math.abs(one.x - other.x) - (one.width + other.width) / 2;
  const down = Math.abs(one.y - other.y) - (one.height + other.height) / 2;
  return Math.max(across, down, 0);
}

/** How much wider each of these spaces could be, up to two cells, before any two touched. */
export function clearance(layout: Layout, spaces: Space[]): number {
  const gaps = spaces.flatMap((one, n) => spaces.slice(0, n).map((o) => gapBetween(one, o)));
  return gaps.reduce((least, gap) => Math.min(least, gap), 2 * layout.cell);
}

/** Whether a step cannot be walked: round the board's edge, say, or through a tunnel. */
export const isLeap = (layout: Layout, from: Space, to: Space) =>
  gapBetween(from, to) > 1.5 * layout.cell;

/** A path cut at its leaps, into stretches that can be walked. */
export function stretches(layout: Layout, path: (string | undefined)[]): Space[][] {
  const all: Space[][] = [];
  for (const space of spacesOf(layout, path)) {
    const last = all.at(-1)?.at(-1);
    if (!last || isLeap(layout, last, space)) all.push([space]);
    else if (space !== last) all.at(-1)?.push(space);
  }
  return all;
}

/** The lines that draw a path. They stop at a building's wall, or they would cross out its name. */
export function linesAlong(layout: Layout, path: (string | undefined)[]): Point[][] {
  const isBuilding = ({ width, height }: Space) => Math.max(width, height) > layout.cell;
  return stretches(layout, path).flatMap((stretch) => {
    const lines: Point[][] = [[]];
    stretch.forEach((space, n) => {
      const [before, after] = [stretch[n - 1], stretch[n + 1]];
      if (!isBuilding(space)) lines.at(-1)?.push({ x: space.x, y: space.y });
      else {
        if (before) lines.at(-1)?.push(wallFacing(space, before));
        lines.push(after ? [wallFacing(space, after)] : []);
      }
    });
    return lines.filter((line) => line.length > 0);
  });
}

const wallFacing = ({ x, y, width, height }: Space, outside: Point): Point => ({
  x: clamp(outside.x, x - width / 2, x + width / 2),
  y: clamp(outside.y, y - height / 2, y + height / 2),
});

const overlap = (a: Box, b: Box) =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));

/** The area of the others that a box lies over. */
export const coveredBy = (box: Box, others: Box[]) =>
  others.reduce((area, other) => area + overlap(box, other), 0);

/** A box with this much more room on each side. */
export const grown = ({ x, y, width, height }: Box, room: number): Box => ({
  x,
  y,
  width: width + 2 * room,
  height: height + 2 * room,
});

/** The style that lays an element over a space. */
export const boxOf = ({ x, y, width, height }: Box) => ({
  left: `${x - width / 2}px`,
  top: `${y - height / 2}px`,
  width: `${width}px`,
  height: `${height}px`,
});
