import { expect, test } from "vitest";
import { isWhollyInSight, markerOn, outOfSight, roomIn } from "./outOfSight";
import { boardOf, CELL, cell } from "./testBoard";

/** Columns 10 to 19 and rows 5 to 14. */
const SIGHT = { left: -10 * CELL, top: -5 * CELL, width: 10 * CELL, height: 10 * CELL, scale: 1 };
const ROOM = roomIn(SIGHT, boardOf());

test("what is out of sight is beyond the side that the way to it crosses, the nearest first", () => {
  const hidden = outOfSight([cell(29, 3), cell(15, 10), cell(9, 18), cell(8, 7)], SIGHT);
  expect(hidden.map(({ side }) => side)).toEqual(["left", "bottom", "right"]);
});

test("a marker stands on its edge, level with what it points at", () => {
  const marker = markerOn("right", { x: 900, y: 100 }, 44, ROOM, []);
  expect(marker).toEqual({ x: 378, y: 100, width: 44, height: 44 });
});

test("it keeps off the margin of a board whose edges join", () => {
  const room = roomIn({ ...SIGHT, left: 0 }, { ...boardOf(), lap: 28 * CELL });
  expect(markerOn("left", { x: 0, y: 100 }, 44, room, [])?.x).toBe(CELL + 22);
});

test("it slides off a lit space", () => {
  const lit = { x: 380, y: 110, width: 40, height: 40 };
  expect(markerOn("right", { x: 900, y: 100 }, 44, ROOM, [lit])?.y).toBe(68);
});

test("markers for one corner line up", () => {
  const first = markerOn("bottom", { x: -50, y: 900 }, 28, ROOM, []);
  const second = markerOn("bottom", { x: -50, y: 900 }, 28, ROOM, [], first && [first]);
  expect([first?.x, second?.x, second?.y]).toEqual([14, 42, first?.y]);
});

test("it covers a lit space sooner than any part of a sign, and is left out if it must", () => {
  const sign = { x: 50, y: 100, width: 120, height: 44 };
  const lit = [56, 144].map((y) => ({ x: 22, y, width: 44, height: 44 }));
  const wall = { ...sign, height: 800 };
  expect(markerOn("left", { x: 0, y: 100 }, 44, ROOM, lit, [sign])?.y).toBe(188);
  expect(markerOn("left", { x: 0, y: 100 }, 44, ROOM, lit, [wall])).toBeUndefined();
});

test("where the edges join, the way is the short one from the piece to move", () => {
  const wayTo = (column: number, lap: number, from: number) => {
    const [found] = outOfSight([cell(column, 10)], SIGHT, lap * CELL, cell(from, 10));
    return [found?.side, (found?.way.x ?? 0) / CELL];
  };
  expect(wayTo(1, 0, 19)).toEqual(["left", -18]);
  expect(wayTo(1, 30, 19)).toEqual(["right", 12]);
  expect(wayTo(1, 30, 10)).toEqual(["left", -9]);
  // The server settles a tie in the same way.
  expect([wayTo(4, 30, 19), wayTo(25, 30, 10)]).toEqual([
    ["left", -15],
    ["left", -15],
  ]);
});

test("with that piece out of sight too, ways start in the middle of the view", () => {
  const [found] = outOfSight([cell(25, 10)], SIGHT, 0, cell(29, 10));
  expect([found?.side, found?.exit.x]).toEqual(["right", SIGHT.width]);
});

test("what the edge cuts is not wholly in sight", () => {
  const wide = (column: number) => ({ ...cell(column, 10), width: 3 * CELL });
  const seen = [10, 11, 18, 19].map((column) => isWhollyInSight(wide(column), SIGHT));
  expect(seen).toEqual([false, true, true, false]);
});
