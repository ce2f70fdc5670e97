/** Short scenes over the board, each a postcard with its line of the log for a caption. */

import type { ComponentChildren } from "preact";
import type { Moment, Moments } from "../api";
import { isArrested } from "./lookup";
import { ClueCard } from "./Notebook";
import type { Props, SceneProps, Shapes } from "./types";

type Captioned = Props & { line: { text: string } };
type Spun = "hide" | "start" | "crime" | "flee" | "hideout";

interface PostcardProps {
  title: string;
  table: Captioned;
  /** The caption waits for the picture, so as not to spoil it. */
  suspense?: number;
  children: ComponentChildren;
}

function Postcard({ title, table, suspense = 0, children }: PostcardProps) {
  return (
    <div class="carmen-postcard" style={{ "--carmen-suspense": `${suspense}s` }}>
      <strong>{title}</strong>
      <div class="carmen-scene">{children}</div>
      <p>{table.line.text}</p>
    </div>
  );
}

/** The needle goes round and comes to rest on the event's landmark. */
function spin(title: string, seconds: number) {
  function Scene(table: SceneProps<Spun>) {
    const landmarks = Object.keys(table.catalogue.landmarks);
    const { landmark } = table.line.data;
    const turns = Math.round(seconds) + landmarks.indexOf(landmark) / landmarks.length;
    return (
      <Postcard title={title} table={table} suspense={seconds * 0.55}>
        <div key={table.line.text} class="carmen-spinner">
          <img src={table.art("spinner")} alt="" />
          <img
            class="carmen-needle"
            style={{ rotate: `${turns}turn` }}
            src={table.art("needle")}
            alt=""
          />
          <img class="carmen-landed" src={table.art(`landmark-${landmark}`)} alt="" />
        </div>
      </Postcard>
    );
  }
  return { seconds, sound: "spin", Scene } satisfies Moment<Shapes, Spun>;
}

function Clues({ title, table, traits }: { title: string; table: Captioned; traits: string[] }) {
  return (
    <Postcard title={title} table={table}>
      {traits.map((taken) => (
        <ClueCard key={taken} table={table} trait={taken} />
      ))}
    </Postcard>
  );
}

function Catch(table: Captioned) {
  return (
    <Postcard title="Caught!" table={table}>
      <img class="carmen-shiver" src={table.art("henchman")} alt="" />
      <img class="carmen-swoop" src={table.art("detective")} alt="" />
    </Postcard>
  );
}

function card(title: string, picture: string, motion: string) {
  return (table: Captioned) => (
    <Postcard title={title} table={table}>
      <img class={motion} src={table.art(picture)} alt="" />
    </Postcard>
  );
}

function Accusation(table: SceneProps<"accusation">) {
  const { suspect, right } = table.line.data;
  return (
    <Postcard title="An accusation!" table={table} suspense={1.2}>
      <img src={table.art(`suspect-${suspect}`)} alt="" />
      <b class={right ? "carmen-stamp" : "carmen-stamp carmen-false"}>
        {right ? "Guilty" : "Innocent"}
      </b>
    </Postcard>
  );
}

function ColdTrail(table: Captioned) {
  return (
    <Postcard title="The trail goes cold" table={table}>
      <img src={table.art("police-station")} alt="" />
    </Postcard>
  );
}

/** The thief behind bars or, if the game ended with no arrest, on the run. */
function Ending(table: Captioned) {
  const arrested = isArrested(table);
  return (
    <Postcard title={arrested ? "Case closed!" : "The thief gets away"} table={table}>
      <div class={arrested ? "carmen-cell carmen-locked" : "carmen-cell"}>
        <img src={table.art(`suspect-${table.view.suspects[0]}`)} alt="" />
      </div>
    </Postcard>
  );
}

export const moments: Moments<Shapes> = {
  hide: spin("A clue is hidden", 1.8),
  start: spin("A henchman sets out", 1.4),
  crime: spin("What was stolen?", 3.2),
  flee: spin("Where to?", 2.6),
  hideout: spin("Where is the hideout?", 3.2),
  pickup: {
    seconds: 2,
    sound: "card",
    Scene: (table) => <Clues title="A clue!" table={table} traits={[table.line.data.trait]} />,
  },
  capture: {
    seconds: 2.6,
    sound: "good",
    Scene: (table) => <Clues title="Nabbed!" table={table} traits={table.line.data.traits} />,
  },
  catch: { seconds: 1.5, sound: "alert", Scene: Catch },
  escape: { seconds: 1.8, sound: "card", Scene: card("Escaped!", "card-escape", "carmen-lift") },
  accusation: { seconds: 3.4, sound: "alert", Scene: Accusation },
  warrant: { seconds: 1.8, sound: "good", Scene: card("A Warrant!", "card-warrant", "") },
  guessing: { seconds: 3.4, sound: "bad", Scene: ColdTrail },
  over: { seconds: 2.8, Scene: Ending },
};
