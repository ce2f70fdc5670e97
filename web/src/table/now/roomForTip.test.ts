import { expect, test } from "vitest";
import type { QuestionCard } from "../../protocol";
import { frameWith } from "../../testing/frames";
import { hasRoomForTip } from "./roomForTip";

const asking = (text: string, choices: string[] = []) =>
  frameWith({ question: { text, choices } as QuestionCard });

test("a tip comes with a move or a short question, and not with a long one or its choices", () => {
  const short = "Which city is the capital of Peru?";
  const long = "The trail leads to the capital of Peru. Which city is that?";
  const frames = [frameWith(), asking(short), asking(long), asking(short, ["A", "B", "C", "D"])];
  expect(frames.map(hasRoomForTip)).toEqual([true, true, false, false]);
});
