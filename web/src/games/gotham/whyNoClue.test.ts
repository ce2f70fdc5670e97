import { expect, test } from "vitest";
import { whyNoClue } from "./whyNoClue";

test.each([
  ["escaped", "To get one"],
  ["smoked", "a Smoke Bomb hid the loot"],
  ["shown", "a red herring proves nothing"],
] as const)("after a card that was %s, the empty list of clues says why", (fate, words) => {
  expect(whyNoClue([{ fate }, { fate: "carried" }])).toContain(words);
});
