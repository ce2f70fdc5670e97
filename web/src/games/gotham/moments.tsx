/** Short scenes over the board. Each shows its line of the log, in pictures. */

import type { ComponentChildren } from "preact";
import { counted } from "../../app/words";
import type { Moment } from "../api";
import { HERRING, nameOf } from "./lookup";
import { Item, Suspect, Token } from "./Tiles";
import type { Catalogue, SceneProps, Side, View } from "./types";

/** A scene's props, with the data of its kind of event. */
type Given<D> = { table: SceneProps; data: D };

interface PosterProps {
  title: string;
  caption: string;
  side: Side;
  children: ComponentChildren;
}

function Poster({ title, caption, side, children }: PosterProps) {
  return (
    <div class={`gotham-poster ${side}`}>
      <strong>{title}</strong>
      <div class="gotham-cast">{children}</div>
      <p>{caption}</p>
    </div>
  );
}

function Theft({ table, data }: Given<{ minion: string; place: string }>) {
  return (
    <Poster title="Break-in!" caption={table.line.text} side="villain">
      <img src={table.art(`place-${data.place}`)} alt="" />
      <img class="gotham-flee" src={table.art(`${data.minion}-laden`)} alt="" />
    </Poster>
  );
}

function Capture({ table, data }: Given<{ hero: string; minions: string[] }>) {
  return (
    <Poster title="Gotcha!" caption={table.line.text} side="heroes">
      <img class="gotham-pounce" src={table.art(data.hero)} alt="" />
      {data.minions.map((minion) => (
        <Token key={minion} table={table} id={minion} />
      ))}
    </Poster>
  );
}

function Evidence({ table, data }: Given<{ card: string; suspects: string[]; cleared: string[] }>) {
  const bluff = data.card === HERRING;
  const news = data.cleared.length > 0 ? "A clue!" : "That rules out nobody new.";
  return (
    <Poster
      title={`${nameOf(table.catalogue, data.card)}!`}
      caption={`${bluff ? "Only a bluff." : news} ${counted(data.suspects.length, "suspect")} left.`}
      side={bluff ? "villain" : "heroes"}
    >
      <Item table={table} id={data.card} named />
      {data.cleared.length > 0 && (
        <div class="gotham-cleared">
          {data.cleared.map((id) => (
            <Suspect key={id} table={table} id={id} cleared />
          ))}
        </div>
      )}
    </Poster>
  );
}

const SMOKE = "The Villain keeps the card, and the Heroes do not see it.";

function CardPlayed({ table, data }: Given<{ side: Side; card: string; target: string | null }>) {
  const caption = `${table.line.text} ${data.card === "smoke-bomb" ? SMOKE : ""}`;
  return (
    <Poster title={nameOf(table.catalogue, data.card)} caption={caption} side={data.side}>
      <img class="gotham-flip" src={table.art(`card-${data.card}`)} alt="" />
      {data.target && <Token table={table} id={data.target} />}
    </Poster>
  );
}

/** The verdict is left to the unmasking, which follows. */
function Guess({ table, data }: Given<{ mission: string }>) {
  const caption = `The Heroes say that it is ${nameOf(table.catalogue, data.mission)}…`;
  return (
    <Poster title="One guess" caption={caption} side="heroes">
      <img class="gotham-tremble" src={table.art(`villain-${data.mission}`)} alt="" />
    </Poster>
  );
}

function Unmasking({ table, data }: Given<{ mission: string }>) {
  const mission = table.catalogue.missions[data.mission];
  const side = table.view.guess === data.mission ? "heroes" : "villain";
  return (
    <Poster title={`It was ${mission?.name}!`} caption={`The plan: ${mission?.plot}`} side={side}>
      <img class="gotham-flip" src={table.art(`villain-${data.mission}`)} alt="" />
    </Poster>
  );
}

type GothamMoment = Moment<View, Catalogue>;

function moment<D>(
  Show: (props: Given<D>) => ComponentChildren,
  seconds: number,
  sound: GothamMoment["sound"],
): GothamMoment {
  return { seconds, sound, Scene: (table) => <Show table={table} data={table.line.data as D} /> };
}

export const moments = {
  take: moment(Theft, 1.6, "bad"),
  capture: moment(Capture, 1.6, "alert"),
  reveal: moment(Evidence, 2.6, "good"),
  card: moment(CardPlayed, 1.9, "card"),
  guess: moment(Guess, 2.2, "spin"),
  unmask: moment(Unmasking, 3.2, "alert"),
};
