import type { Estimate } from "../protocol";

const MOST_MARKS = 5;

/** Rounds an even number apart, each with the step at which it begins. */
export function roundMarks(curve: Estimate[]): { round: number; step: number }[] {
  const rounds = curve.at(-1)?.round ?? 0;
  const apart = Math.ceil(rounds / MOST_MARKS);
  const marks = [];
  for (let round = 1; round <= rounds; round += apart)
    marks.push({ round, step: round > 1 ? startOf(curve, round) : 0 });
  return marks;
}

/** A long game is not estimated in every round, so a round may begin between two estimates. */
function startOf(curve: Estimate[], round: number): number {
  const before = curve.findLast((estimate) => estimate.round < round);
  const after = curve.find((estimate) => estimate.round >= round);
  if (!before || !after) return 0;
  const share = (round - before.round) / (after.round - before.round);
  return before.step + share * (after.step - before.step);
}
