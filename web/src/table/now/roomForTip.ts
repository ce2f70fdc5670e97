import type { Frame } from "../../protocol";

/** Of a screen's fifty words, those that a question's card, its prompt and a tip leave over. */
const SPARE_WORDS = 17;
/** A number and a name. */
const WORDS_A_SEAT = 2;

/** A tip waits for a question that is short enough to be read with it. */
export function hasRoomForTip({ question, seats }: Frame): boolean {
  if (!question) return true;
  const choices = question.choices ?? [];
  const words = [question.text, ...choices].join(" ").split(/\s+/).length + choices.length;
  return words + WORDS_A_SEAT * seats.length <= SPARE_WORDS;
}
