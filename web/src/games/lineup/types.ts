/** LineUp's view and catalogue, as docs/games/lineup.md describes them. Lists are by seat. */

import type { MomentProps, TableProps } from "../api";

export interface Look {
  scene: string;
  again: boolean;
  seconds: number;
}

export interface Lineup {
  scene: string;
  size: number;
  picked: number | null;
  culprit: number | null;
}

export interface View {
  phase: string;
  turn: number;
  markers: number[];
  goals: number[];
  face_down: string[][];
  solved: string[][];
  hand: string[];
  hand_sizes: number[];
  alibis: number[];
  look_alikes: number[];
  flat_tyres: number[];
  look: Look | null;
  lineup: Lineup | null;
}

export interface Catalogue {
  scenes: Record<string, { name: string; crime: string }>;
  /** The middle of each building on the board. */
  lots: Record<string, [number, number]>;
  cards: Record<string, { name: string; text: string }>;
  hand_limit: number;
  track: number[];
}

export type Props = TableProps<View, Catalogue>;
export type SceneProps = MomentProps<View, Catalogue>;
