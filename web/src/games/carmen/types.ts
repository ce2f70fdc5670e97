/** The view and the catalogue, as docs/games/carmen.md describes them. */

import type { MomentProps, TableProps } from "../api";

export interface Player {
  detective: string | null;
  henchman: string | null;
  carries: string[];
  seen: string[];
  escape: boolean;
  lost_turns: number;
  reported: boolean;
  hideout: string | null;
}

export interface View {
  seat: number | null;
  phase: string;
  part: 1 | 2;
  clues: Record<string, string>;
  suspects: string[];
  cleared: string[];
  lying: Record<string, string>;
  crime: string | null;
  guessing: boolean;
  turn: number;
  steps: number;
  players: Player[];
}

export interface Trait {
  name: string;
  values: Record<string, string>;
}

export interface Suspect {
  name: string;
  traits: Record<string, string>;
}

/** The map's size in spaces, and a space's and the border's in the board's units. */
export interface Grid {
  columns: number;
  rows: number;
  cell: number;
  margin: number;
}

export interface Catalogue {
  grid: Grid;
  traits: Record<string, Trait>;
  suspects: Record<string, Suspect>;
  /** In the spinner's order, clockwise from the top. */
  landmarks: Record<string, { name: string; space: string }>;
  /** The spaces of the Police Stations. */
  stations: string[];
}

export type Props = TableProps<View, Catalogue>;
export type SceneProps = MomentProps<View, Catalogue>;
