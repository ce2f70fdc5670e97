import { tr } from "../../i18n/translate";
import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { concerns } from "./concerns";
import { Details } from "./Details";
import { Ending } from "./Dossier";
import { Instrument } from "./Instrument";
import { moments } from "./moments";
import { Score, SeatNote } from "./SeatNote";
import { isStaged, Proposed, Stage } from "./Stage";
import type { Shapes } from "./types";
import "./theme.css";

const gotham: GameModule<Shapes> = {
  Instrument,
  Details: { title: tr("The case"), Body: Details },
  Stage,
  Proposed,
  isStaged,
  BoardMarks,
  SeatNote,
  Score,
  Ending,
  presents: ({ action }) => /^(mission|take|card|reveal)\b/.test(action),
  concerns,
  moments,
  race: {
    runners: ["minion-1", "batman", "robin", "batgirl"],
    sights: ["airport", "zoo", "museum", "wharf", "power-plant", "arboretum"].map(
      (name) => `place-${name}`,
    ),
    goal: "loot",
  },
};

export default gotham;
