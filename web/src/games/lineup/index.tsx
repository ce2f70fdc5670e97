import { tr } from "../../i18n/translate";
import { Icon } from "../../ui/Icon";
import type { GameModule } from "../api";
import { BoardMarks } from "./BoardMarks";
import { Proposed } from "./Card";
import { Details, SeatNote } from "./Details";
import { Ending } from "./Ending";
import { Instrument } from "./Instrument";
import { moments } from "./moments";
import { News } from "./News";
import { Score, Who } from "./Score";
import { Stage, stageOf } from "./Stage";
import type { Shapes } from "./types";
import "./theme.css";

const lineup: GameModule<Shapes> = {
  Instrument,
  Details: { title: tr("Cases and cards"), Body: Details },
  Ending,
  Stage,
  isStaged: (table) => stageOf(table) !== null,
  BoardMarks,
  News,
  SeatNote,
  Score,
  presents: ({ action }) => /^(play|look|lineup|choose|pick):/.test(action),
  pictureOf({ action }, table) {
    const { turn, extra_turns, spaces } = table.view;
    if (action === "roll") return <img src={table.art("die")} alt="" width="32" height="32" />;
    if (action === "draw") return <Icon name="plus" />;
    if (action === "decline") return <Icon name="close" />;
    // The others end the turn, so they show whose is next.
    return (
      <>
        <Icon name="next" />
        <Who table={table} seat={extra_turns > 0 ? turn : (turn + 1) % spaces.length} small />
      </>
    );
  },
  concerns(line, { player }) {
    if (line.kind === "play" && line.data.rival === player) return "to";
    // A rival's Detour moves the pawn too, so it is the roll or the card that is the player's own.
    const isDeed = line.kind === "roll" || line.kind === "play" || line.kind === "lineup";
    return isDeed && line.data.seat === player ? "by" : undefined;
  },
  Proposed,
  moments,
  race: {
    runners: ["pawn"],
    sights: ["bakery", "bank", "car-shop", "pet-shop", "warehouse", "pier"].map(
      (name) => `building-${name}`,
    ),
    goal: "building-station",
  },
};

export default lineup;
