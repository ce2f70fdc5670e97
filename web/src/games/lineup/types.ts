// Written by tools/write_protocol.py from the Python types, which explain each field.

import type { MomentProps, TableProps } from "../api";

export interface Choice {
  chosen: number[];
  culprit: number;
  faces: number[];
}

export interface OpenLineup {
  choice: Choice | null;
  culprit: number | null;
  faces: number[];
  picked: number | null;
  scene: string;
  size: number;
}

export interface OpenLook {
  again: boolean;
  face: number | null;
  scene: string;
  seconds: number;
}

export interface Ending {
  code: string;
  reason: string;
  winners: number[];
}

export interface LineUpView {
  actor: number | null;
  alibis: number[];
  extra_turns: number;
  face_down: string[][];
  flat_tyres: number[];
  goals: number[];
  hand: string[];
  hand_sizes: number[];
  lineup: OpenLineup | null;
  look: OpenLook | null;
  look_alikes: number[];
  markers: number[];
  move_left: boolean;
  outcome: Ending | null;
  phase: string;
  played: boolean;
  rival: number | null;
  roll: number | null;
  round: number;
  seat: number | null;
  solved: string[][];
  spaces: string[];
  stuck: boolean;
  turn: number;
  used: string[];
}

export interface Card {
  copies: number;
  name: string;
  text: string;
}

export interface Scene {
  crime: string;
  name: string;
}

export interface Catalogue {
  cards: Record<string, Card>;
  hand_limit: number;
  scenes: Record<string, Scene>;
}

export interface Details {
  catches: Record<string, "roll" | "wasted">;
  leaders: number[];
  obstacles: Record<string, string>;
  size_note: string;
  sizes: number[];
  waiting: string[][];
}

export interface Who {
  seat: number;
}

export interface Roll {
  seat: number;
  value: number;
}

export interface Move {
  path: string[];
  piece: string;
  seat: number;
}

export interface Drawn {
  card: string;
  seat: number;
}

export interface Play {
  card: string;
  rival?: number;
  scene?: string;
  seat: number;
}

export interface Search {
  scene: string;
  seat: number;
}

export interface Look {
  round: number;
  scene: string;
  seat: number;
}

export interface Face {
  face: number;
  scene: string;
  seat: number;
}

export interface Lineup {
  scene: string;
  seat: number;
  size: number;
}

export interface Shortlist {
  face: number;
  faces: number[];
  scene: string;
  seat: number;
}

export interface Faces {
  faces: number[];
  scene: string;
  seat: number;
}

export interface RightPick {
  marker: number;
  position: number;
  scene: string;
  seat: number;
}

export interface WrongPick {
  culprit: number;
  marker: number;
  position: number;
  returned: string[];
  scene: string;
  seat: number;
}

export interface Events {
  "draw": Who;
  "stuck": Who;
  "extra-turn": Who;
  "roll": Roll;
  "move": Move;
  "card": Drawn;
  "play": Play;
  "suspect": Search;
  "nothing-new": Search;
  "look": Look;
  "face": Face;
  "lineup": Lineup;
  "shortlist": Shortlist;
  "faces": Faces;
  "right": RightPick;
  "wrong": WrongPick;
  "over": Ending;
}

export interface Shapes {
  view: LineUpView;
  events: Events;
  catalogue: Catalogue;
  details: Details;
}

export type Props = TableProps<Shapes>;
export type SceneProps<K extends keyof Events = keyof Events> = MomentProps<Shapes, K>;
