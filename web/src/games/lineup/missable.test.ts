import { expect, test } from "vitest";
import type { Line } from "../api";
import { blows, turnsGoneBy } from "./missable";
import type { Shapes } from "./types";

const line = (kind: string, seat: number, more = {}) =>
  ({ kind, text: "", data: { seat, ...more } }) as Line<Shapes>;
const played = (card: string) => line("play", 0, { card, rival: 1 });

test("a card played on a rival shows until their own next move", () => {
  const log = [played("look-alike"), line("roll", 0), line("move", 0), line("roll", 1)];
  expect(blows(log)).toMatchObject([{ seat: 0, card: "look-alike", rival: 1 }]);
  expect(blows([...log, line("move", 1)])).toEqual([]);
  expect(blows([...log, line("lineup", 1)])).toEqual([]);
});

test("being sent on a detour is no move of one's own, whatever is said meanwhile", () => {
  const log = [played("detour"), line("chat", 2), line("move", 1), line("roll", 1)];
  expect(blows(log)).toHaveLength(1);
  expect(blows([...log, line("move", 1)])).toEqual([]);
});

test("a card played on oneself is no blow", () => {
  expect(blows([line("play", 0, { card: "alibi" })])).toEqual([]);
});

test("a missed turn and a forced move show until somebody else has moved", () => {
  const forced = line("roll", 1, { value: 1 });
  const log = [line("roll", 0), forced, line("move", 1), line("stuck", 2), line("roll", 0)];
  expect(turnsGoneBy(log, forced)).toEqual([
    { seat: 1, roll: 1 },
    { seat: 2, roll: null },
  ]);
  expect(turnsGoneBy([...log, line("move", 0)], forced)).toEqual([]);
});
