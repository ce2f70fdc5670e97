import { expect, test } from "vitest";
import type { LogLine, Piece } from "../protocol";
import { withProtagonist } from "./protagonist";

const PIECES = [
  { id: "minion-2" },
  { id: "minion-3", to_move: true },
  { id: "henchman-1", seat: 1 },
  { id: "detective-1", seat: 1 },
].map((piece): Piece => ({ space: "a1", picture: "", name: "", ...piece }));

test.each([
  ["a theft", [{ minion: "minion-2", place: "factory" }, { piece: "minion-3" }], "minion-2"],
  ["a move", [{ seat: 1 }, { seat: 1, piece: "henchman-1", path: ["a1"] }], "henchman-1"],
  ["an accusation", [{ seat: 1, suspect: "vic" }], "detective-1"],
  ["a new round", [{ round: 2 }], "minion-3"],
])("a replay of %s follows its piece", (_, data, id) => {
  const lines = data.map((each) => ({ data: each }) as unknown as LogLine);
  const followed = withProtagonist(PIECES, lines).filter((piece) => piece.to_move);
  expect(followed.map((piece) => piece.id)).toEqual([id]);
});
