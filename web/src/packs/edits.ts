/** Changes to a list of questions, alike for a draft and a saved pack. */

import type { Question } from "../protocol";

/** With no `old` it adds, and with no `fresh` it drops. */
export interface Change {
  old?: Question;
  fresh?: Question;
  /** Where `fresh` is added, if not last. */
  place?: number;
}

const same = (a = "", b = "") => a.trim().toLowerCase() === b.trim().toLowerCase();

/** The list after the change, with one spelling for each topic, as the server will keep it. */
export function changed(questions: Question[], { old, fresh, place }: Change): Question[] {
  const at = old ? questions.indexOf(old) : (place ?? questions.length);
  const after = questions.toSpliced(at, old ? 1 : 0, ...(fresh ? [fresh] : []));
  if (!fresh?.topic) return after;
  const isAlike = (question?: Question) => same(question?.topic, fresh.topic);
  const { topic } = isAlike(old) ? fresh : (questions.find(isAlike) ?? fresh);
  return after.map((each) => (isAlike(each) && each.topic !== topic ? { ...each, topic } : each));
}

/** A choice that has been typed as a right answer is no longer a wrong one. */
export function withoutRightChoices(typed: Question, before: Question): Question {
  let wrong = typed.wrong ?? [];
  for (const right of [typed.answer, ...(typed.aliases ?? [])]) {
    const others = wrong.filter((choice) => choice.trim() !== right.trim());
    // Choices may differ in capitals alone, as Co and CO do, so the nearest is only a last resort.
    const isLoose = !before.answer && others.length === wrong.length;
    wrong = isLoose ? wrong.filter((choice) => !same(choice, right)) : others;
  }
  return { ...typed, wrong };
}
