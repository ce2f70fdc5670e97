/** What is out of sight, and where on the edge of the view to point at it. */

import type { Layout } from "../protocol";
import type { Placement } from "./Camera";
import { type Box, clamp, coveredBy, type Point } from "./geometry";

type Sight = Omit<Placement, "isWhole" | "glide">;
export type Side = "left" | "right" | "top" | "bottom";

/** How far a marker may slide along its edge, in pixels, the least first. */
const SLIDES = Array.from({ length: 36 }, (_, n) => [4 * n, -4 * n]).flat();

/** From the board's units to the view's pixels. */
export const onScreen = (box: Box, { left, top, scale }: Sight): Box => ({
  x: left + box.x * scale,
  y: top + box.y * scale,
  width: box.width * scale,
  height: box.height * scale,
});

/** Whether all of a box is in view. */
export function isWhollyInSight(box: Box, sight: Sight): boolean {
  const { x, y, width, height } = onScreen(box, sight);
  const fits = (middle: number, size: number, room: number) =>
    middle >= size / 2 && middle <= room - size / 2;
  return fits(x, width, sight.width) && fits(y, height, sight.height);
}

const isInSight = ({ x, y }: Point, sight: Sight) =>
  isWhollyInSight({ x, y, width: 0, height: 0 }, sight);

/** On a board whose edges join, the short way round. Half-way round is to the left. */
function wayTo(to: Point, from: Point, lap: number): Point {
  const across = to.x - from.x;
  return { x: lap ? across - lap * Math.round(across / lap) : across, y: to.y - from.y };
}

/** Where a line that sets out from a pixel of the view leaves it. */
function exitOf(from: Point, way: Point, { width, height }: Sight): { side: Side; exit: Point } {
  const until = (at: number, pace: number, length: number) =>
    pace ? ((pace < 0 ? 0 : length) - at) / pace : Infinity;
  const [across, down] = [until(from.x, way.x, width), until(from.y, way.y, height)];
  const along = Math.min(across, down);
  const exit = { x: from.x + way.x * along, y: from.y + way.y * along };
  if (across <= down) return { side: way.x < 0 ? "left" : "right", exit };
  return { side: way.y < 0 ? "top" : "bottom", exit };
}

/**
 * Those that are out of sight, the nearest first, each with the way to it and where that leaves the
 * view. Ways start at the piece to move, as a game's own signs do, or else in the view's middle.
 */
export function outOfSight<Thing extends Box>(things: Thing[], sight: Sight, lap = 0, mover?: Box) {
  const { left, top, width, height, scale } = sight;
  const middle = { x: (width / 2 - left) / scale, y: (height / 2 - top) / scale, width, height };
  const from = mover && isInSight(mover, sight) ? mover : middle;
  return things
    .filter((thing) => !isInSight(thing, sight))
    .map((thing) => {
      const way = wayTo(thing, from, lap);
      return { ...thing, way, ...exitOf(onScreen(from, sight), way, sight) };
    })
    .sort((a, b) => Math.hypot(a.way.x, a.way.y) - Math.hypot(b.way.x, b.way.y));
}

/** The part of the view in which markers may stand, in pixels. */
interface Room {
  left: number;
  right: number;
  height: number;
}

/** Where a board's edges join, its margins say so, and are left clear. */
export function roomIn({ left, width, height, scale }: Sight, layout: Layout): Room {
  const margin = (layout.width - layout.lap) / 2;
  if (!layout.lap) return { left: 0, right: width, height };
  return {
    left: Math.max(0, left + margin * scale),
    right: Math.min(width, left + (margin + layout.lap) * scale),
    height,
  };
}

/**
 * A square on a side of the view, towards a point, that is clear of `barred` and covers least of
 * `taken`, if there is room for one. In pixels.
 */
export function markerOn(
  side: Side,
  towards: Point,
  size: number,
  room: Room,
  taken: Box[],
  barred: Box[] = [],
): Box | undefined {
  const isUpright = side === "left" || side === "right";
  const edge = side === "left" || side === "top" ? 0 : Infinity;
  const across = (at: number) => clamp(at, room.left + size / 2, room.right - size / 2);
  const down = (at: number) => clamp(at, size / 2, room.height - size / 2);
  const slid = (by: number): Box => ({
    x: across(isUpright ? edge : across(towards.x) + by),
    y: down(isUpright ? down(towards.y) + by : edge),
    width: size,
    height: size,
  });
  const spots = SLIDES.map(slid).filter((spot) => coveredBy(spot, barred) === 0);
  const covered = spots.map((spot) => coveredBy(spot, taken));
  // A sliver is not worth sliding for.
  const least = Math.min(...covered) + size;
  return spots[covered.findIndex((area) => area <= least)];
}
