import type { ComponentChildren } from "preact";
import { tr } from "../../i18n/translate";
import type { Moments } from "../api";
import { Card, Effect } from "./Card";
import * as css from "./moments.module.css";
import { Blow, Strip } from "./News";
import { Missed, Verdict } from "./Stage";
import type { SceneProps, Shapes } from "./types";

function Flash({ words, children }: { words: string; children?: ComponentChildren }) {
  return (
    <div class={css.flash}>
      {children}
      <p class={css.words}>{words}</p>
    </div>
  );
}

/** The lineup once more, with its verdict. A bot does not linger, so this is what people see. */
function Picked(table: SceneProps<"right" | "wrong">) {
  const { frame, view, before, line } = table;
  const { seat, scene, position: picked } = line.data;
  const right = line.kind === "right";
  const culprit = right ? picked : line.data.culprit;
  // After a miss the frame marks the differences. A right pick's faces have already left it.
  const source = !right && view.phase === "reveal" ? { ...frame, view } : before;
  // If frames were missed, the one before may hold a look's face or another lineup.
  const held = source?.view;
  const faces = (held?.turn === seat && held.lineup?.scene === scene && source?.glimpses) || [];
  if (faces.length <= picked) return <Flash words={line.text} />;
  return <Verdict {...{ table, seat, scene, faces, picked, culprit }} isNews />;
}

function Drawn(table: SceneProps<"card">) {
  return (
    <Flash words={tr("A Lucky Break!")}>
      <Card table={table} card={table.line.data.card} />
    </Flash>
  );
}

function Played(table: SceneProps<"play">) {
  const { seat, rival, card } = table.line.data;
  return (
    <Flash words={table.line.text}>
      {rival !== undefined && <Blow {...{ table, seat, card, rival }} />}
      <Card table={table} card={card} on={rival ?? seat} />
    </Flash>
  );
}

function Stuck(table: SceneProps<"stuck">) {
  return <Missed table={table} seat={table.line.data.seat} />;
}

function ExtraTurn(table: SceneProps<"extra-turn">) {
  return (
    <Flash words={table.line.text}>
      <Strip>
        <Effect table={table} card="second-wind" on={table.line.data.seat} />
      </Strip>
    </Flash>
  );
}

export const moments: Moments<Shapes> = {
  right: { seconds: 2.4, sound: "good", Scene: Picked },
  wrong: { seconds: 3.5, sound: "bad", Scene: Picked },
  card: { seconds: 1.8, sound: "card", secretForOthers: "never", Scene: Drawn },
  play: { seconds: 2.2, sound: "card", Scene: Played },
  stuck: { seconds: 1.4, sound: "alert", Scene: Stuck },
  "extra-turn": { seconds: 1.2, Scene: ExtraTurn },
};
