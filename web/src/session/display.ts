/** What is on the screen. It trails the table a little, so that each move can be followed. */

import type { Frame, LogLine, Offer, OwnAnswers, Piece, QuestionCard } from "../protocol";

export interface LogEntry {
  id: number;
  line: LogLine;
  /** When it was shown, by `performance.now()`; null for a line of the past. */
  at: number | null;
}

export interface Travel {
  piece: string;
  path: string[];
  seconds: number;
}

export interface Scene {
  entry: LogEntry;
  frame: Frame;
  before: Frame | null;
  /** It shows this viewer a secret. Any other scene is for everyone to watch. */
  isSecret: boolean;
}

export interface OwnQuestion {
  card: QuestionCard;
  /** It is good for answering whatever the others do. */
  step: number;
  offers: Offer[];
  /** The table is waiting for it. */
  isInTurn: boolean;
}

export interface Display {
  frame: Frame;
  /** When the frame arrived, which is what its clocks count from. */
  at: number;
  pieces: Piece[];
  log: LogEntry[];
  /** A later frame's events are being played, so this frame's offers no longer stand. */
  busy: boolean;
  travel: Travel | null;
  scene: Scene | null;
  /** The action that is about to make itself, while its seconds are running. */
  impending?: Frame["automatic"];
  /** On a shared device's public view: the seat whose decision is on show. */
  player?: number;
  /** How the player's private questions stand now, ahead of the rest. */
  own?: { question: OwnQuestion | null; answers?: OwnAnswers | null; verdict: LogEntry | null };
}

let entries = 0;

export const entryOf = (line: LogLine, at: number | null): LogEntry => ({
  id: entries++,
  line,
  at,
});

/** A frame as it stands, with nothing in motion. */
export function staticDisplay(frame: Frame): Display {
  return {
    frame,
    at: performance.now(),
    pieces: frame.pieces,
    log: frame.log.map((line) => entryOf(line, null)),
    busy: false,
    travel: null,
    scene: null,
  };
}

/** Whether this viewer's own seconds are running, as in a look. */
export const isTimed = (frame: Frame) =>
  typeof frame.countdown === "number" && frame.waiting_for === frame.seat;

/** The move that a line tells of, if it is one. */
export function moveOf({ data: { piece, path } }: LogLine): Omit<Travel, "seconds"> | null {
  return typeof piece === "string" && Array.isArray(path) && path.length ? { piece, path } : null;
}

export const travelSeconds = (steps: number) => Math.min(1.1, 0.2 + 0.11 * steps);

/** The display with a piece on its way to the end of a path. */
export function withTravel(display: Display, travel: Travel): Display {
  const pieces = display.pieces.map((piece) =>
    piece.id === travel.piece ? { ...piece, space: travel.path.at(-1) ?? piece.space } : piece,
  );
  return { ...display, pieces, travel };
}
