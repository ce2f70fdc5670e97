/** Which line of the log the bar tells. It says one thing at a time, and says it once. */

import type { LogLine } from "../../protocol";
import type { Display, LogEntry } from "../../session/display";

/** A verdict has a banner of its own, and who joined before the page opened is stale. */
const isNews = ({ line, at }: LogEntry) =>
  line.text && !["graded", "chat"].includes(line.kind) && (at !== null || line.kind !== "notice");

/** Whether the table has gone on from the frame on show. An answer given ahead does not move it. */
export function isPromptStale({ log, busy, frame }: Display): boolean {
  const line = log.at(-1)?.line;
  return busy && !(line?.kind === "graded" && line.data.seat !== frame.waiting_for);
}

/** What is happening on the board now, which takes a stale prompt's place. */
export function linePlaying({ log, busy, scene }: Display): LogEntry | undefined {
  const last = log.at(-1);
  // A scene has a caption, and may be keeping it in suspense.
  return busy && !scene && last && isNews(last) ? last : undefined;
}

/** What has just happened, unless it led to the decision that the prompt is about. */
export function newsBesidePrompt({ log, busy, scene, frame }: Display): LogEntry | undefined {
  const latest = log.findLast(isNews);
  if (!latest || busy || scene || frame.outcome) return undefined;
  const { kind, data } = latest.line;
  const isAboutDecider =
    data.seat === frame.waiting_for ||
    frame.pieces.some(({ id, to_move }) => to_move && id === data.piece);
  return kind === "roll" || (isAboutDecider && kind !== "notice") ? undefined : latest;
}

/** The last thing that a rival did to the player, until the player has moved since. */
export function lastSetback(
  { log, busy, scene }: Display,
  concerns: (line: LogLine) => "by" | "to" | undefined,
): LogEntry | undefined {
  const last = busy || scene ? undefined : log.findLast(({ line }) => concerns(line));
  return last && concerns(last.line) === "to" ? last : undefined;
}
