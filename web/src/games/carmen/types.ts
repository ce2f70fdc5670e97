// Written by tools/write_protocol.py from the Python types, which explain each field.

import type { MomentProps, TableProps } from "../api";

export interface Ending {
  code: string;
  reason: string;
  winners: number[];
}

export interface Player {
  carries: string[];
  detective: string | null;
  escape: boolean;
  henchman: string | null;
  hideout: string | null;
  lost_turns: number;
  reported: boolean;
  seen: string[];
}

export interface CarmenView {
  actor: number | null;
  arrived: boolean;
  caught: number[];
  cleared: string[];
  clues: Record<string, string>;
  crime: string | null;
  dealt: string[];
  guessing: boolean;
  last_news: number;
  lying: Record<string, string>;
  outcome: Ending | null;
  part: number;
  phase: string;
  players: Player[];
  round: number;
  seat: number | null;
  steps: number;
  suspects: string[];
  turn: number;
}

export interface Grid {
  cell: number;
  columns: number;
  margin: number;
  rows: number;
}

export interface Landmark {
  name: string;
  space: string;
}

export interface Suspect {
  name: string;
  traits: Record<string, string>;
}

export interface Trait {
  name: string;
  values: Record<string, string>;
}

export interface Catalogue {
  grid: Grid;
  landmarks: Record<string, Landmark>;
  lost_turns: number;
  stations: string[];
  suspects: Record<string, Suspect>;
  traits: Record<string, Trait>;
}

export interface Pool {
  bottom: number;
  runs: [number, number][];
  top: number;
}

export interface Trail {
  across: number;
  action: string;
  down: number;
  in_reach: boolean;
  kind: "clue" | "henchman" | "hideout" | "police";
  seat: number | null;
  starts: [number, number][];
  steps: number;
}

export interface Reach {
  piece: string;
  pool: Pool;
  space: string;
  trails: Trail[];
}

export interface Details {
  clues_at_stake: number;
  key: "by_hand" | "helped" | "plain";
  placing: Pool | null;
  reaches: Reach[];
  steps_to_hideout: (number | null)[];
}

export interface Deal {
  seat: number;
  trait: string;
}

export interface Clue {
  seat: number;
  trait: string;
  value: string;
}

export interface Hide {
  landmark: string;
  trait: string;
}

export interface Crime {
  landmark: string;
}

export interface Spin {
  landmark: string;
  seat: number;
}

export interface Arrival {
  seat: number;
  space: string;
}

export interface Verdict {
  choices: boolean;
  right: boolean;
  seat: number;
  steps: number;
}

export interface Move {
  path: string[];
  piece: string;
  seat: number;
}

export interface Pickup {
  landmark: string;
  seat: number;
  trait: string;
}

export interface Catch {
  seat: number;
  victim: number;
}

export interface Escape {
  captor: number;
  seat: number;
}

export interface Capture {
  seat: number;
  traits: string[];
  victim: number;
}

export interface Accusation {
  right: boolean;
  seat: number;
  suspect: string;
}

export interface Skip {
  left: number;
  seat: number;
}

export interface Who {
  seat: number;
}

export interface NoData {
}

export interface Events {
  "deal": Deal;
  "clue": Clue;
  "hide": Hide;
  "crime": Crime;
  "start": Spin;
  "flee": Spin;
  "hideout": Spin;
  "place": Arrival;
  "report": Arrival;
  "verdict": Verdict;
  "move": Move;
  "pickup": Pickup;
  "catch": Catch;
  "escape": Escape;
  "capture": Capture;
  "accusation": Accusation;
  "skip": Skip;
  "stay": Who;
  "warrant": Who;
  "guessing": NoData;
  "over": Ending;
}

export interface Shapes {
  view: CarmenView;
  events: Events;
  catalogue: Catalogue;
  details: Details;
}

export type Props = TableProps<Shapes>;
export type SceneProps<K extends keyof Events = keyof Events> = MomentProps<Shapes, K>;
