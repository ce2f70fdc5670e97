/** Short scenes over the board, each a postcard with its line of the log for a caption. */

import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import type { Moment, Moments } from "../api";
import { ClueCard } from "./Clues";
import { isArrested } from "./lookup";
import * as css from "./moments.module.css";
import { Postcard, Stamp } from "./Postcard";
import type { Props, SceneProps, Shapes } from "./types";

type Captioned = Props & { line: { text: string } };
type Spun = "hide" | "start" | "crime" | "flee" | "hideout";

/** The needle goes round and comes to rest on the event's landmark. */
function spin(title: string, seconds: number) {
  function Scene(table: SceneProps<Spun>) {
    const landmarks = Object.keys(table.catalogue.landmarks);
    const { landmark } = table.line.data;
    const turns = Math.round(seconds) + landmarks.indexOf(landmark) / landmarks.length;
    return (
      <Postcard title={title} caption={table.line.text} suspense={seconds * 0.55}>
        <div key={table.line.text} class={css.spinner}>
          <img src={table.art("spinner")} alt="" />
          <img
            class={css.needle}
            style={{ rotate: `${turns}turn` }}
            src={table.art("needle")}
            alt=""
          />
          <img class={css.landed} src={table.art(`landmark-${landmark}`)} alt="" />
        </div>
      </Postcard>
    );
  }
  return { seconds, sound: "spin", Scene } satisfies Moment<Shapes, Spun>;
}

function Clues({ title, table, traits }: { title: string; table: Captioned; traits: string[] }) {
  return (
    <Postcard title={title} caption={table.line.text}>
      {traits.map((taken) => (
        <ClueCard key={taken} table={table} trait={taken} />
      ))}
    </Postcard>
  );
}

function Clue(table: SceneProps<"deal" | "pickup">) {
  return <Clues title={tr("A clue!")} table={table} traits={[table.line.data.trait]} />;
}

function Catch(table: Captioned) {
  return (
    <Postcard title={tr("Caught!")} caption={table.line.text}>
      <img class={css.shiver} src={table.art("henchman")} alt="" />
      <img class={css.swoop} src={table.art("detective")} alt="" />
    </Postcard>
  );
}

function card(title: string, picture: string, motion?: string) {
  return (table: Captioned) => (
    <Postcard title={title} caption={table.line.text}>
      <img class={motion} src={table.art(picture)} alt="" />
    </Postcard>
  );
}

function Accusation(table: SceneProps<"accusation">) {
  const { suspect, right } = table.line.data;
  return (
    <Postcard title={tr("An accusation!")} caption={table.line.text} suspense={1.2}>
      <img src={table.art(`suspect-${suspect}`)} alt="" />
      <Stamp calm={!right}>{right ? tr("Guilty") : tr("Innocent")}</Stamp>
    </Postcard>
  );
}

/** The thief behind bars or, if the game ended with no arrest, on the run. */
function Arrest(table: Captioned) {
  const arrested = isArrested(table);
  return (
    <Postcard
      title={arrested ? tr("Case closed!") : tr("The thief gets away")}
      caption={table.line.text}
    >
      <div class={classes(css.cell, arrested && css.locked)}>
        <img src={table.art(`suspect-${table.view.suspects[0]}`)} alt="" />
      </div>
    </Postcard>
  );
}

export const moments: Moments<Shapes> = {
  hide: spin(tr("A clue is hidden"), 1.8),
  start: spin(tr("A henchman sets out"), 1.4),
  crime: spin(tr("What was stolen?"), 3.2),
  flee: spin(tr("Where to?"), 2.6),
  hideout: spin(tr("Where is the hideout?"), 3.2),
  deal: { seconds: 2, secretForOthers: "never", Scene: Clue },
  pickup: {
    seconds: 2,
    sound: "card",
    secretForOthers: "face down",
    Scene: Clue,
  },
  capture: {
    seconds: 2.6,
    sound: "good",
    secretForOthers: "face down",
    Scene: (table) => <Clues title={tr("Nabbed!")} table={table} traits={table.line.data.traits} />,
  },
  catch: { seconds: 1.5, sound: "alert", Scene: Catch },
  escape: { seconds: 1.8, sound: "card", Scene: card(tr("Escaped!"), "card-escape", css.lift) },
  accusation: { seconds: 3.4, sound: "alert", Scene: Accusation },
  report: { seconds: 2.4, Scene: card(tr("At the Police Station"), "police-station") },
  warrant: { seconds: 1.8, sound: "good", Scene: card(tr("A Warrant!"), "card-warrant") },
  guessing: {
    seconds: 3.4,
    sound: "bad",
    Scene: card(tr("The trail goes cold"), "police-station"),
  },
  over: { seconds: 2.8, Scene: Arrest },
};
