import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { moments } from "./moments";
import { Panel } from "./Panel";
import { SeatNote } from "./SeatNote";
import type { Catalogue, View } from "./types";
import "./carmen.css";

const carmen: GameModule<View, Catalogue> = {
  Panel,
  BoardMarks,
  SeatNote,
  presents: ({ action }) => /^(accuse|henchman|escape|surrender)\b/.test(action),
  moments,
};

export default carmen;
