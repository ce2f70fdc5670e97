import { expect, test } from "vitest";
import { linesAlong, offerTowards, prizes } from "./geometry";
import { boardOf, CELL, cell } from "./testBoard";

const [north, south, beyond] = [cell(2, 0), cell(1, 4), cell(0, 4)];
const museum = { ...cell(2, 2), kind: "building", width: 3 * CELL, height: 3 * CELL };
const LAYOUT = boardOf({ north, south, beyond, museum, far: cell(20, 4) });
const at = (column: number, row: number) => ({ x: column * CELL, y: row * CELL });

test("a path stops at a building's wall, on the way in and on the way out", () => {
  expect(linesAlong(LAYOUT, ["beyond", "south", "museum", "north"])).toEqual([
    [at(0.5, 4.5), at(1.5, 4.5), at(1.5, 4)],
    [at(2.5, 1), at(2.5, 0.5)],
  ]);
});

test("a leap to a building draws nothing on it", () => {
  expect(linesAlong(LAYOUT, ["far", "museum"])).toEqual([[at(20.5, 4.5)]]);
});

const to = (space: string) => ({ action: `move:${space}`, label: space, space });

test("a place is a prize unless it has nothing to give, though nothing else is one", () => {
  expect(prizes(LAYOUT, [], [to("north"), to("museum")])).toEqual(["museum"]);
  expect(prizes(LAYOUT, [], [to("north"), { ...to("museum"), fruitless: true }])).toEqual([]);
});

test("the way to a place is the one that the game names, or none", () => {
  const offers = [to("north"), { ...to("south"), towards: ["far"] }];
  const ways = ["far", "museum", null].map((place) => offerTowards(offers, place)?.space);
  expect(ways).toEqual(["south", undefined, undefined]);
});
