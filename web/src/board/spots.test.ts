import { expect, test } from "vitest";
import type { Piece } from "../protocol";
import { spotOf } from "./spots";
import { boardOf, CELL, cell } from "./testBoard";

const LAYOUT = boardOf({
  west: cell(4, 4),
  middle: cell(5, 4),
  east: cell(6, 4),
  south: cell(5, 5),
  museum: { ...cell(12, 12), width: 3 * CELL, height: 3 * CELL },
});

/** The spot of the first piece on each space, with so many pieces there. */
function spotsWith(counts: Record<string, number>) {
  const pieces = Object.entries(counts).flatMap(([space, count]) =>
    Array.from(
      { length: count },
      (_, n): Piece => ({ id: space + n, space, picture: "", name: "" }),
    ),
  );
  return pieces.filter(({ id }) => id.endsWith("0")).map((piece) => spotOf(LAYOUT, piece, pieces));
}

test("pieces in a building stand side by side at full size", () => {
  expect(spotsWith({ museum: 5 })).toMatchObject([{ size: 1, span: { x: 3, y: 2 } }]);
});

test("a huddle with no neighbour spreads evenly round its space", () => {
  expect(spotsWith({ middle: 3 })).toMatchObject([{ size: 0.76, lean: { x: 0, y: 0 } }]);
});

test("huddles on neighbouring spaces are narrower, and lean apart", () => {
  expect(spotsWith({ west: 3, middle: 2 })).toMatchObject([
    { size: 0.6, span: { x: 2, y: 2 }, lean: { x: -1, y: 0 } },
    { size: 0.76, span: { x: 1, y: 2 }, lean: { x: 1, y: 0 } },
  ]);
  expect(spotsWith({ middle: 2, south: 2 })).toMatchObject([
    { lean: { y: -1 } },
    { lean: { y: 1 } },
  ]);
});

test.each([1, 2, 3, 4, 5, 6])("%i between two neighbours keep to their cell", (middle) => {
  const [, spot] = spotsWith({ west: 1, middle, east: 1 });
  expect(spot?.isHemmedIn).toBe(true);
  expect(spot && spot.size * spot.span.x).toBeLessThanOrEqual(1);
});
