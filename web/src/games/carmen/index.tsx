import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { suggest } from "./leads";
import { moments } from "./moments";
import { Panel } from "./Panel";
import { Score, SeatNote } from "./SeatNote";
import { isStaged, Stage } from "./Stage";
import type { Catalogue, View } from "./types";
import "./carmen.css";

/** A right answer is left out: the move that follows says as much. */
const RECAPPED = [
  "move",
  "stay",
  "escape",
  "pickup",
  "capture",
  "flee",
  "accusation",
  "hideout",
  "skip",
];

const carmen: GameModule<View, Catalogue> = {
  shortTitle: "Carmen",
  Panel,
  BoardMarks,
  SeatNote,
  Score,
  Stage,
  isStaged: ({ offers }) => offers.some(isStaged),
  presents: isStaged,
  isUngrouped: ({ action }) => action.startsWith("henchman:"),
  shortName: ({ id }) => (id.startsWith("henchman") ? "Henchman" : "Detective"),
  suggest,
  isRecapped: ({ kind, data }) => RECAPPED.includes(kind) || (kind === "verdict" && !data.right),
  moments,
};

export default carmen;
