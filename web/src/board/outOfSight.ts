/** What is out of sight, and where on the edge of the view to point at it. */

import type { Placement } from "./Camera";
import { type Box, clamp, coveredBy, type Point } from "./geometry";

type Sight = Omit<Placement, "isWhole" | "glide">;
type Side = (typeof SIDES)[number];

const SIDES = ["left", "right", "top", "bottom"] as const;
/** How far a marker may slide along its edge, in pixels, the least first. */
const SLIDES = Array.from({ length: 30 }, (_, n) => [4 * n, -4 * n]).flat();

/** From the board's units to the view's pixels. */
export const onScreen = (box: Box, { left, top, scale }: Sight): Box => ({
  x: left + box.x * scale,
  y: top + box.y * scale,
  width: box.width * scale,
  height: box.height * scale,
});

/** The side of the view that a box's middle is furthest beyond, and by how much. */
function overhang(box: Box, sight: Sight): { side: Side; by: number } {
  const { x, y } = onScreen(box, sight);
  const past = { left: -x, right: x - sight.width, top: -y, bottom: y - sight.height };
  return SIDES.map((side) => ({ side, by: past[side] })).reduce((a, b) => (b.by > a.by ? b : a));
}

/** Those that are out of sight, the nearest first, each with the side that it is beyond. */
export function outOfSight<Thing extends Box>(things: Thing[], sight: Sight) {
  return things
    .map((thing) => ({ ...thing, ...overhang(thing, sight) }))
    .filter(({ by }) => by > 0)
    .sort((a, b) => a.by - b.by);
}

/** A square on a side of the view, towards a point, where it covers least of `taken`. In pixels. */
export function markerOn(
  side: Side,
  towards: Point,
  size: number,
  sight: Sight,
  taken: Box[],
): Box {
  const isUpright = side === "left" || side === "right";
  const edge = side === "left" || side === "top" ? 0 : Infinity;
  const within = (at: number, length: number) => clamp(at, size / 2, length - size / 2);
  const slid = (by: number): Box => ({
    x: within(isUpright ? edge : within(towards.x, sight.width) + by, sight.width),
    y: within(isUpright ? within(towards.y, sight.height) + by : edge, sight.height),
    width: size,
    height: size,
  });
  const spots = SLIDES.map(slid);
  const covered = spots.map((spot) => coveredBy(spot, taken));
  // A sliver is not worth sliding for.
  const least = Math.min(...covered) + size;
  return spots[covered.findIndex((area) => area <= least)] ?? slid(0);
}
