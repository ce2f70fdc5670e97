/** What happened to a player with no tap of theirs, and is still worth showing. */

import type { Line } from "../api";
import type { Shapes } from "./types";

type Log = Line<Shapes>[];

/** The line of a detour's move names the rival who was sent, though they chose nothing. */
function isOwnDoing(line: Line<Shapes>, before: Line<Shapes> | undefined): boolean {
  if (line.kind === "move") return !(before?.kind === "play" && before.data.card === "detour");
  return line.kind === "lineup" || line.kind === "play";
}

/** The seats that have done something after a line of the log. */
function actorsSince(log: Log, index: number): number[] {
  const story = log
    .slice(index)
    .filter(({ kind }) => ["move", "lineup", "play", "roll"].includes(kind));
  return story.flatMap((line, n) =>
    line !== log[index] && isOwnDoing(line, story[n - 1]) && "seat" in line.data
      ? line.data.seat
      : [],
  );
}

/** The cards that were played on rivals who have not moved since. */
export const blows = (log: Log) =>
  log.flatMap((line, index) => {
    if (line.kind !== "play") return [];
    const { seat, card, rival } = line.data;
    if (rival === undefined || actorsSince(log, index).includes(rival)) return [];
    return { seat, card, rival };
  });

/**
 * The turns that went by with no choice, until another player moves: those of a flat tyre, and that
 * of `forcedRoll`, which had one place to go.
 */
export const turnsGoneBy = (log: Log, forcedRoll: Line<Shapes> | undefined) =>
  log.flatMap((line, index) => {
    if (line.kind !== "stuck" && (line.kind !== "roll" || line !== forcedRoll)) return [];
    const { seat } = line.data;
    const isOld = actorsSince(log, index).some((actor) => actor !== seat);
    return isOld ? [] : { seat, roll: line.kind === "roll" ? line.data.value : null };
  });
