import { tr } from "../../i18n/translate";
import { Icon, type IconName } from "../../ui/Icon";
import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { Details } from "./Details";
import { Instrument } from "./Instrument";
import { moments } from "./moments";
import { Ending } from "./Poster";
import { Score, SeatNote } from "./SeatNote";
import { signs } from "./Signposts";
import { isStaged, Proposed, Stage } from "./Stage";
import type { Events, Shapes } from "./types";
import "./theme.css";

/** A right answer is left out: the move that follows says as much. */
const RECAPPED: (keyof Events)[] = [
  "move",
  "stay",
  "escape",
  "pickup",
  "capture",
  "flee",
  "accusation",
  "report",
  "hideout",
  "skip",
];

const ICONS: Record<string, IconName> = { stay: "pin", wait: "next" };

const carmen: GameModule<Shapes> = {
  Instrument,
  Details: { title: tr("The case"), Body: Details },
  Ending,
  BoardMarks,
  signs,
  SeatNote,
  Score,
  Stage,
  Proposed,
  isStaged: ({ offers }) => offers.some(isStaged),
  presents: isStaged,
  pictureOf: ({ action }) => ICONS[action] && <Icon name={ICONS[action]} />,
  isUngrouped: ({ action }) => action.startsWith("henchman:"),
  shortName: ({ id }) => (id.startsWith("henchman") ? tr("Henchman") : tr("Detective")),
  isRecapped: (line) => (line.kind === "verdict" ? !line.data.right : RECAPPED.includes(line.kind)),
  concerns(line, { player }) {
    if (line.kind === "capture" && line.data.victim === player) return "to";
    const isMove = line.kind === "move" || line.kind === "stay";
    return isMove && line.data.seat === player ? "by" : undefined;
  },
  moments,
  race: {
    runners: ["detective"],
    sights: ["golden-gate", "moai", "liberty", "pyramids", "taj-mahal", "fuji", "opera-house"].map(
      (name) => `landmark-${name}`,
    ),
    goal: "henchman-laden",
  },
};

export default carmen;
