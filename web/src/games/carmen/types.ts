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

export interface Catalogue {
  traits: Record<string, Trait>;
  suspects: Record<string, Suspect>;
  /** In the spinner's order, clockwise from the top. */
  landmarks: Record<string, { name: string; centre: [number, number] }>;
}

export type Props = TableProps<View, Catalogue>;
export type SceneProps = MomentProps<View, Catalogue>;
