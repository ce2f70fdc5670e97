import type { Standing } from "../../protocol";

/**
 * The podium's steps, highest first, with heights from 0 to 1. They go by rank and not by distance,
 * so that a small lead shows. Whoever lost stands lower than a winner, however far they got.
 */
export function stepsOf(standings: Standing[], winners: number[]) {
  const losers = standings.filter(({ seat }) => !winners.includes(seat));
  const levels = [...new Set(losers.map(({ progress }) => progress))].toSorted((a, b) => a - b);
  return standings
    .map(({ seat, progress, note }) => {
      const hasWon = winners.includes(seat);
      return { seat, note, hasWon, height: hasWon ? 1 : levels.indexOf(progress) / levels.length };
    })
    .toSorted((a, b) => b.height - a.height);
}
