/** Gotham's view and catalogue, as view.py and art/artist.py make them. */

import type { Space } from "../../protocol";
import type { MomentProps, TableProps } from "../api";

export type Side = "villain" | "heroes";
export type Fate = "carried" | "escaped" | "shown" | "smoked";

export interface Theft {
  minion: string;
  place: string;
  round: number;
  fate: Fate;
  card: string | null;
}

export interface View {
  seat: number | null;
  phase: string;
  round: number;
  mission: string | null;
  suspects: string[];
  shown: string[];
  captures: number;
  guess: string | null;
  positions: Record<string, string>;
  mover: string | null;
  held: string[];
  detained: string | null;
  backpacks: Record<string, string | null>;
  ledger: Theft[];
  seized: number[];
  collected: string[] | null;
  hand: string[] | null;
  sides: Record<Side, { hand: number; deck: number; discards: string[]; played: boolean }>;
}

export interface Catalogue {
  heroes: Record<string, string>;
  minions: Record<string, string>;
  places: Record<string, Space>;
  items: Record<string, { name: string; place: string }>;
  missions: Record<string, { name: string; plot: string; items: string[] }>;
  cards: Record<string, { name: string; text: string }>;
}

export type Props = TableProps<View, Catalogue>;
export type SceneProps = MomentProps<View, Catalogue>;
