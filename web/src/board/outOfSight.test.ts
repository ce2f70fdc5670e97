import { expect, test } from "vitest";
import { markerOn, outOfSight } from "./outOfSight";
import { CELL, cell } from "./testBoard";

/** Columns 10 to 19 and rows 5 to 14. */
const SIGHT = { left: -10 * CELL, top: -5 * CELL, width: 10 * CELL, height: 10 * CELL, scale: 1 };

test("what is out of sight is beyond the side that it is furthest past, the nearest first", () => {
  const hidden = outOfSight([cell(29, 3), cell(15, 10), cell(9, 18), cell(8, 7)], SIGHT);
  expect(hidden.map(({ side }) => side)).toEqual(["left", "bottom", "right"]);
});

test("a marker stands on its edge, level with what it points at", () => {
  const marker = markerOn("right", { x: 900, y: 100 }, 44, SIGHT, []);
  expect(marker).toEqual({ x: 378, y: 100, width: 44, height: 44 });
});

test("it slides off a lit space", () => {
  const lit = { x: 380, y: 110, width: 40, height: 40 };
  expect(markerOn("right", { x: 900, y: 100 }, 44, SIGHT, [lit]).y).toBe(68);
});

test("markers for one corner line up", () => {
  const first = markerOn("bottom", { x: -50, y: 900 }, 28, SIGHT, []);
  const second = markerOn("bottom", { x: -50, y: 900 }, 28, SIGHT, [first]);
  expect([first.x, second.x, second.y]).toEqual([14, 42, first.y]);
});
