// Written by tools/write_protocol.py from the Python types, which explain each field.

import type { MomentProps, TableProps } from "../api";

export interface LedgerLine {
  card: string | null;
  fate: "carried" | "escaped" | "shown" | "smoked";
  minion: string;
  place: string;
  round: number;
}

export interface Ending {
  code: string;
  reason: string;
  winners: number[];
}

export interface Side {
  deck: number;
  discards: string[];
  hand: number;
  played: boolean;
}

export interface GothamView {
  actor: number | null;
  backpacks: Record<string, string | null>;
  captures: number;
  collected: string[] | null;
  detained: string | null;
  fresh_roll: boolean;
  guess: string | null;
  hand: string[] | null;
  held: string[];
  ledger: LedgerLine[];
  mission: string | null;
  mover: string | null;
  outcome: Ending | null;
  phase: string;
  positions: Record<string, string>;
  rode_from: string | null;
  roll: number;
  round: number;
  seat: number | null;
  seized: number[];
  shown: string[];
  sides: Record<"heroes" | "villain", Side>;
  steps: number;
  suspects: string[];
}

export interface Card {
  name: string;
  text: string;
}

export interface Item {
  fits: string[];
  name: string;
  place: string;
}

export interface Mission {
  in_sentence: string;
  items: string[];
  name: string;
  plot: string;
}

export interface Site {
  height: number;
  name: string;
  width: number;
  x: number;
  y: number;
}

export interface Catalogue {
  cards: Record<string, Card>;
  heroes: Record<string, string>;
  items: Record<string, Item>;
  minions: Record<string, string>;
  missions: Record<string, Mission>;
  places: Record<string, Site>;
}

export interface Role {
  heroes: string[];
  side: "heroes" | "villain";
}

export interface Details {
  laden: boolean;
  obstacles: Record<string, string>;
  roles: Role[];
  wanted: Record<string, string>;
}

export interface NoData {
}

export interface Plan {
  mission: string;
}

export interface Round {
  round: number;
}

export interface Draw {
  side: "heroes" | "villain";
}

export interface Drawn {
  card: string;
  side: "heroes" | "villain";
}

export interface Roll {
  hero: string | null;
  side: "heroes" | "villain";
  value: number;
}

export interface Play {
  card: string;
  side: "heroes" | "villain";
  target: string | null;
}

export interface Move {
  by: string;
  path: string[];
  piece: string;
}

export interface Stay {
  piece: string;
  space: string;
}

export interface Skip {
  piece: string;
}

export interface Errand {
  minion: string;
  place: string;
}

export interface Loot {
  card: string;
  minion: string;
}

export interface Rescue {
  hero: string;
  hostages: string[];
}

export interface Capture {
  carrying: string[];
  hero: string;
  minions: string[];
  space: string;
}

export interface Reveal {
  card: string;
  cleared: string[];
  minion: string;
  place: string;
  suspects: string[];
}

export interface Guess {
  mission: string;
  right: boolean;
}

export interface Events {
  "mission": NoData;
  "plan": Plan;
  "unmask": Plan;
  "round": Round;
  "draw": Draw;
  "drawn": Drawn;
  "roll": Roll;
  "card": Play;
  "move": Move;
  "stay": Stay;
  "skip": Skip;
  "take": Errand;
  "browse": Errand;
  "escape": Errand;
  "loot": Loot;
  "rescue": Rescue;
  "capture": Capture;
  "reveal": Reveal;
  "guess": Guess;
  "over": Ending;
}

export interface Shapes {
  view: GothamView;
  events: Events;
  catalogue: Catalogue;
  details: Details;
}

export type Props = TableProps<Shapes>;
export type SceneProps<K extends keyof Events = keyof Events> = MomentProps<Shapes, K>;
