import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { moments } from "./moments";
import { Panel } from "./Panel";
import { SeatNote } from "./SeatNote";
import { isStaged, Stage } from "./Stage";
import type { Catalogue, View } from "./types";
import "./carmen.css";

const carmen: GameModule<View, Catalogue> = {
  Panel,
  BoardMarks,
  SeatNote,
  Stage,
  isStaged: ({ offers }) => offers.some(isStaged),
  presents: isStaged,
  isUngrouped: ({ action }) => action.startsWith("henchman:"),
  shortName: ({ id }) => (id.startsWith("henchman") ? "Henchman" : "Detective"),
  moments,
};

export default carmen;
