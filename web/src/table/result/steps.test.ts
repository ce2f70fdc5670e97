import { expect, test } from "vitest";
import { stepsOf } from "./steps";

function heights(progresses: number[], winners: number[]) {
  const standings = progresses.map((progress, seat) => ({ seat, progress, note: "" }));
  return stepsOf(standings, winners).map(({ seat, height }) => [seat, height]);
}

test("the least lead is a whole step, and a tie is none", () => {
  expect(heights([0.4, 0.41, 0.4, 1], [3])).toEqual([
    [3, 1],
    [1, 0.5],
    [0, 0],
    [2, 0],
  ]);
});

test("a winner stands above a loser who got further", () => {
  expect(heights([0.9, 0.2], [1])).toEqual([
    [1, 1],
    [0, 0],
  ]);
});
