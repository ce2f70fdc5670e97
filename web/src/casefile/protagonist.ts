import type { LogLine, Piece } from "../protocol";

/** The pieces, with the one that these lines tell of in place of the one that moves next. */
export function withProtagonist(pieces: Piece[], lines: LogLine[]): Piece[] {
  const named = (value: unknown) => pieces.find(({ id }) => id === value);
  const owned = ({ data }: LogLine) =>
    typeof data.seat === "number" ? pieces.findLast(({ seat }) => seat === data.seat) : undefined;
  const protagonist =
    lines.flatMap(({ data }) => [data.piece, ...Object.values(data)].map(named)).find(Boolean) ??
    lines.map(owned).find(Boolean);
  if (!protagonist) return pieces;
  return pieces.map((piece) => ({ ...piece, to_move: piece === protagonist }));
}
