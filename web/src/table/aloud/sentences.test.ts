import { expect, test } from "vitest";
import type { Frame, QuestionCard } from "../../protocol";
import { entryOf, staticDisplay } from "../../session/display";
import { frameWith } from "../../testing/frames";
import { sentencesOf } from "./sentences";

const CARD = { seat: 0, text: "Capital of Peru?", choices: ["Lima", "Quito"] } as QuestionCard;
const shown = (changes: Partial<Frame>) => staticDisplay(frameWith(changes));

function withScene(seat: number | null) {
  const display = shown({ seat });
  const entry = entryOf({ kind: "clue", text: "The hair is red.", data: {} }, 0);
  return { ...display, scene: { entry, frame: display.frame, before: null, isSecret: false } };
}

test("a question is said with its choices, and then with its answer", () => {
  const question = { ...CARD, answer: "Lima" };
  expect(sentencesOf(shown({ question }), true)).toEqual([
    "Capital of Peru?",
    "A: Lima.",
    "B: Quito.",
    "The answer is Lima.",
  ]);
});

test("a seat's prompt and scenes are said on its own device alone", () => {
  const display = shown({ seat: 0, waiting_for: 0, prompt: "Steal the emerald." });
  expect(sentencesOf(display, false)).toEqual(["Steal the emerald."]);
  expect(sentencesOf(display, true).join()).toMatch(/^It is .*’s turn\.$/);
  expect(sentencesOf(withScene(0), false)).toEqual(["The hair is red."]);
  expect(sentencesOf(withScene(0), true)).toEqual([]);
});

test("the public view is said anywhere", () => {
  expect(sentencesOf(shown({ seat: null, prompt: "Ann rolls." }), true)).toEqual(["Ann rolls."]);
  expect(sentencesOf(withScene(null), true)).toEqual(["The hair is red."]);
});

test("a private question is not said on a shared device", () => {
  const card = { ...CARD, step: 3 };
  const own = { question: { card, step: 3, offers: [], isInTurn: true }, verdict: null };
  const display = { ...shown({ seat: 0, question: card }), own };
  expect(sentencesOf(display, false)).toContain(card.text);
  expect(sentencesOf(display, true)).not.toContain(card.text);
});
