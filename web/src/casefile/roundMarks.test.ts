import { expect, test } from "vitest";
import { roundMarks } from "./roundMarks";

const curveOf = (rounds: number[]) =>
  rounds.map((round) => ({ round, step: 10 * (round - 1), chances: [] }));

test.each([
  [[1], [1]],
  [
    [1, 2, 3, 4],
    [1, 2, 3, 4],
  ],
  [
    [1, 2, 3, 4, 5, 6],
    [1, 3, 5],
  ],
  [
    [1, 14, 27, 40],
    [1, 9, 17, 25, 33],
  ],
])("estimates in rounds %j are marked evenly, where each round begins", (rounds, marked) => {
  expect(roundMarks(curveOf(rounds))).toEqual(
    marked.map((round) => ({ round, step: expect.closeTo(10 * (round - 1)) })),
  );
});
