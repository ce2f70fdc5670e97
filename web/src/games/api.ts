/** What the shell asks of a game's folder, and what it gives. */

import type { ComponentChildren, ComponentType } from "preact";
import type { Sign } from "../board/Signs";
import type { Automatic, Frame, Layout, Offer, Piece } from "../protocol";

/** The types of one game. Its `types.ts` has them, written from the Python ones. */
export interface Shapes {
  view: unknown;
  /** The data of each kind of event. */
  events: object;
  catalogue: unknown;
  details: unknown;
}

/** A line of the log, whose data goes with its kind. */
export type Line<G extends Shapes, K extends keyof G["events"] = keyof G["events"]> = {
  [Kind in K]: { kind: Kind; text: string; data: G["events"][Kind] };
}[K];

export interface TableProps<G extends Shapes> {
  frame: Frame;
  view: G["view"];
  /** What follows from the view by the rules, which the server has worked out. */
  details: G["details"];
  catalogue: G["catalogue"];
  layout: Layout;
  /** The address of a picture in the game's gallery. */
  art: (name: string) => string;
  /**
   * Whom the screen speaks to as "you". It is `view.seat`, except that a shared device plays public
   * turns on the spectator's view: there it is the seat that decides, while `view.seat` is null.
   */
  player: number | null;
  /** The seats on this device whose secrets are face down. Empty unless rivals share it. */
  covered: number[];
  /** Asks for that seat's player, and then shows their view. Its control needs `data-uncover={seat}`. */
  uncover: (seat: number) => void;
  /** Which of the secrets on show are new to their owner, by the names that the game gives them. */
  newSecrets: string[];
  /**
   * What `player` may do now. Empty while others act, on a TV, and in a replay. While their secrets
   * are covered, it lacks the offers that would tell one, such as the cards of a hand.
   */
  offers: Offer[];
  /** Sends an action at once, or asks first if its offer has a warning. */
  act: (action: string) => void;
  /** Previews an offer, such as a card, with Confirm and Cancel. Picking it again puts it back. */
  pick: (offer: Offer) => void;
  /** The action that is previewed so. */
  previewed: string | null;
  /** Asks the player to confirm first: for what cannot be taken back, such as a guess. */
  propose: (offer: Offer) => void;
  /** The group whose offers the board now shows in place of the plain moves, if any. */
  group: string | null;
  /** Opens a group, such as the targets of one card, or closes it with null. */
  openGroup: (group: string | null) => void;
  /** The piece whose targets the board shows. */
  mover: string | null;
  /** Opens the game's `Details`. */
  openDetails: () => void;
  /** This screen is read from across a room, and nobody can tap it. */
  isTv: boolean;
  /** Seconds left on the table's countdown (not the turn timer), or null. It ticks. */
  countdown: number | null;
  /** The action that is about to make itself, while its seconds are running. */
  impending: Automatic | null;
  /** What has been shown to happen lately, the oldest first. */
  log: Line<G>[];
  /** The player asked for pictures to be described in words. */
  described: boolean;
}

export interface MomentProps<G extends Shapes, K extends keyof G["events"]> extends TableProps<G> {
  line: Line<G, K>;
  /** The frame before the one that brought this line, if this page saw it. */
  before: (Omit<Frame, "view"> & { view: G["view"] | null }) | null;
}

/** A short scene over the board, played when its event arrives: a capture, a spin. */
export interface Moment<G extends Shapes, K extends keyof G["events"]> {
  seconds: number;
  sound?: "good" | "bad" | "alert" | "spin" | "card";
  /**
   * It shows its line's `seat` a secret, so a shared device plays it as that seat is uncovered.
   * The others get it `"face down"`, or `"never"`.
   */
  secretForOthers?: "face down" | "never";
  Scene: ComponentType<MomentProps<G, K>>;
}

/** By kind of event. */
export type Moments<G extends Shapes> = { [K in keyof G["events"]]?: Moment<G, K> };

/**
 * The shell draws the board, pieces, targets, die, players, prompt, log, questions, votes and the
 * result, and a button for each offer that has no space. A game adds the rest.
 */
export interface GameModule<G extends Shapes> {
  /**
   * Always on show beside the board, and taken in at a glance: cards, a key, a score track. It must
   * fit its CSS size container, which is a strip or a column, with nothing to scroll.
   */
  Instrument: ComponentType<TableProps<G>>;
  /** The same at length and in words, in a dialog that the instrument opens. */
  Details?: { title: string; Body: ComponentType<TableProps<G>> };
  /** Laid over the board whenever `isStaged` says so: a look, a lineup, a choice of mission. */
  Stage?: ComponentType<TableProps<G>>;
  isStaged?: (props: TableProps<G>) => boolean;
  /** SVG in the board's own units, under the pieces. */
  BoardMarks?: ComponentType<TableProps<G>>;
  /** Along the top of the board, and seen while that is: what a player may have missed. */
  News?: ComponentType<TableProps<G>>;
  /** Signs on the board, each of which stands for a move. */
  signs?: (props: TableProps<G>) => Sign[];
  /** A few words on a seat, for the list of players. */
  SeatNote?: ComponentType<TableProps<G> & { seat: number }>;
  /** The least that tells how a seat is doing, in pictures, for its chip in the top bar. */
  Score?: ComponentType<TableProps<G> & { seat: number }>;
  /** True for the lines to tell again on a question's card, if they came since the viewer's turn. */
  isRecapped?: (line: Line<G>) => boolean;
  /** Whether a line tells of a move `"by"` the player, or of what a rival did `"to"` them. */
  concerns?: (line: Line<G>, table: TableProps<G>) => "by" | "to" | undefined;
  /** True for the offers that the game's own components present, so the shell adds no button. */
  presents?: (offer: Offer) => boolean;
  /** An `Icon` or a small picture for one of the shell's buttons, for those who cannot read it. */
  pictureOf?: (offer: Offer, table: TableProps<G>) => ComponentChildren;
  /** What an offer would do, in pictures, for the dialog that asks first. */
  Proposed?: ComponentType<TableProps<G> & { offer: Offer }>;
  /** True for the offers to take out of their group: a switch between pieces serves for them. */
  isUngrouped?: (offer: Offer) => boolean;
  /** What that switch calls one of the viewer's own pieces. */
  shortName?: (piece: Piece) => string;
  moments?: Moments<G>;
  /**
   * The game's secret, shown on the result however the game ended: a picture and a few words. It
   * gets a box about 20rem wide, and should be at most 7rem tall.
   */
  Ending?: ComponentType<TableProps<G>>;
  /** Names of pictures for a table's race on a class's projector. `runners` go by seat. */
  race?: { runners: string[]; sights: string[]; goal: string };
}
