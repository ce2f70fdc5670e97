import { expect, test } from "vitest";
import type { Piece } from "../protocol";
import { spotOf } from "./spots";
import { boardOf, CELL, cell } from "./testBoard";

const LAYOUT = boardOf({
  west: cell(4, 4),
  middle: cell(5, 4),
  east: cell(6, 4),
  rim: cell(1, 12),
  exit: { ...cell(0, 4), kind: "exit" },
  museum: { ...cell(12, 12), width: 3 * CELL, height: 3 * CELL },
});
const COUNTS = [1, 2, 3, 4, 5, 6, 12];

/** The pieces on the first space as large as they are ever drawn: in cells, from its middle. */
function drawn(counts: Record<string, number>, marked: string[] = []) {
  const pieces = Object.entries(counts).flatMap(([space, count]) =>
    Array.from(
      { length: count },
      (_, n): Piece => ({ id: space + n, space, picture: "", name: "" }),
    ),
  );
  return pieces
    .filter(({ space }) => space === pieces[0]?.space)
    .flatMap((piece) => spotOf(LAYOUT, piece, pieces, marked) ?? [])
    .map(({ size, growth, aside, below }) => {
      const width = size * growth;
      return { size, width, x: aside * width, y: below * width };
    });
}

test("pieces in a building stand side by side at full size", () => {
  expect(drawn({ museum: 5 }).map(({ size }) => size)).toEqual([1, 1, 1, 1, 1]);
});

test.each(COUNTS)("%i on a space stay over it and round its middle, whoever is near", (middle) => {
  const neighbours: Record<string, number>[] = [{}, { west: 3 }, { west: 1, east: 2 }];
  for (const near of neighbours) {
    const group = drawn({ middle, ...near });
    for (const axis of ["x", "y"] as const) {
      expect(Math.max(...group.map((piece) => Math.abs(piece[axis])))).toBeLessThan(0.501);
      expect(group.reduce((sum, piece) => sum + piece[axis], 0)).toBeCloseTo(0);
    }
  }
});

test.each(COUNTS)("%i with a neighbour reach little beyond their space", (middle) => {
  for (const { x, width } of drawn({ middle, east: 1 })) expect(x + width / 2).toBeLessThan(0.65);
});

test("a piece by itself may grow, but not out of a target's ring or off the board", () => {
  expect(drawn({ middle: 1 })[0]?.width).toBeGreaterThan(3);
  expect(drawn({ middle: 1 }, ["middle"])[0]?.width).toBeLessThan(0.9);
  expect(drawn({ rim: 1 })[0]?.width).toBe(3);
});

test("those who have left by an exit are on the board's edge, clear of its sign", () => {
  const queue = drawn({ exit: 5 });
  expect(new Set(queue.map(({ y }) => y)).size).toBe(5);
  for (const { x, y, width } of queue) {
    expect(x - width / 2).toBeGreaterThanOrEqual(-0.5);
    expect(Math.abs(y) - width / 2).toBeGreaterThanOrEqual(0.5);
  }
});
