import { Saved } from "./storage";

export const preferences = new Saved("preferences", {
  name: "",
  hostKey: "",
  /** Empty to follow the browser. */
  language: "",
  sound: true,
  readAloud: false,
  notify: false,
  described: false,
  /** A move on the board waits for a second tap, in place of a moment to take it back. */
  previewMoves: false,
  /** The table whose TV this device is a controller for. */
  controllerAt: "",
  /** The games in which this device shows the whole board, however small its spaces. */
  wholeBoardIn: [] as string[],
  tips: true,
  /** Each as "game/phase". */
  tipsSeen: [] as string[],
});

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
