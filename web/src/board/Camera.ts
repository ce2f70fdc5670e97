/** Which part of the board is in view. It pans by itself, but zooms by itself only as a game opens. */

import type { Layout } from "../protocol";
import { type Box, clamp, grown, type Point } from "./geometry";

/** The size of a fingertip, in pixels. */
export const FINGER = 44;
const LARGEST_CELL = 120;
const CLOSER = 2;
const MARGIN = 4;
const PHONE_WIDTH = 500;

/** Where the board lies in its viewport, in pixels. */
export interface Placement {
  left: number;
  top: number;
  /** The viewport's own size. */
  width: number;
  height: number;
  scale: number;
  isWhole: boolean;
  /** It is to be moved there smoothly: slowly, if the player did not ask for the zoom. */
  glide: boolean | "slowly";
}

/** What the camera needs of the screen. */
export interface Viewport {
  size(): { width: number; height: number };
  /** The smallest cell that will do here, in pixels, unless this is a phone. */
  leastCell(): number;
  place(placement: Placement): void;
}

/** Whether the player likes to see the whole board. It outlives the page. */
export interface Habit {
  wholeBoard: boolean;
}

export class Camera {
  /** Pixels per unit of the board. */
  scale = 1;
  private centre: Point;
  private width = 0;
  private height = 0;
  /** The scale that the player chose, if they did. 0 is the whole board, at any size. */
  private ownScale: number | null;
  /** What it keeps in view as the viewport changes, until the player steers. */
  private subjects: Box[] = [];

  constructor(
    private readonly viewport: Viewport,
    private readonly layout: Layout,
    private readonly habit: Habit,
    /** A game opens on the whole board, until a move on it is offered to this device. */
    private isOpening: boolean,
  ) {
    this.ownScale = habit.wholeBoard ? 0 : null;
    this.centre = { x: layout.width / 2, y: layout.height / 2 };
    this.measure();
  }

  measure(): void {
    const { width, height } = this.viewport.size();
    // When only the bar below grows or shrinks, the board stays where it is on the screen.
    const drift = width === this.width ? (height - this.height) / 2 / this.scale : 0;
    [this.width, this.height] = [width, height];
    this.scale = this.wantedScale;
    this.centre = this.onBoard({ x: this.centre.x, y: this.centre.y + drift });
    this.look(this.centreFor(this.subjects), false);
  }

  /** Closes in, if the spaces are too small to tap. */
  endOpening(): void {
    this.isOpening = false;
    if (this.scale === this.wantedScale) return;
    this.scale = this.wantedScale;
    this.look(this.centreFor(this.subjects), "slowly");
  }

  /** Pans no more than it must to show these. Where not all of them fit, the first ones do. */
  show(subjects: Box[], glide = true): void {
    this.subjects = subjects;
    this.look(this.centreFor(subjects), glide);
  }

  /** Lets go of what it was keeping in view, so that nothing slides from under a finger. */
  hold(): void {
    this.subjects = [];
  }

  showAll(): void {
    this.zoom(0);
  }

  /** From the whole board: back to the playing zoom, or closer if that is much the same. */
  closeIn(about?: Point): void {
    const playing = this.playingScale / this.scale;
    const { subjects } = this;
    this.zoom(playing > 1.1 ? playing : CLOSER, about, true);
    this.show(subjects);
  }

  pan(right: number, down: number): void {
    const { centre, scale } = this;
    this.hold();
    this.look({ x: centre.x - right / scale, y: centre.y - down / scale }, false);
  }

  /** Zooms about a point of the board, which stays where it is on the screen. */
  zoom(factor: number, about?: Point, glide = !about): void {
    const { x, y } = about ?? this.centre;
    const scale = this.allowed(this.scale * factor);
    const ratio = this.scale / scale;
    this.scale = scale;
    this.ownScale = this.isWhole ? 0 : scale;
    if (this.habit.wholeBoard !== this.isWhole) this.habit.wholeBoard = this.isWhole;
    if (!this.isWhole) this.hold();
    this.look({ x: x + (this.centre.x - x) * ratio, y: y + (this.centre.y - y) * ratio }, glide);
  }

  private get wantedScale(): number {
    return this.allowed(this.ownScale ?? (this.isOpening ? 0 : this.playingScale));
  }

  /** The whole board where its spaces are large enough, or else spaces of a fingertip. */
  private get playingScale(): number {
    const { cell } = this.layout;
    const least = this.width < PHONE_WIDTH ? FINGER : this.viewport.leastCell();
    return this.wholeScale * cell >= least ? this.wholeScale : FINGER / cell;
  }

  private get wholeScale(): number {
    const across = (this.width - 2 * MARGIN) / this.layout.width;
    const down = (this.height - 2 * MARGIN) / this.layout.height;
    return Math.max(Math.min(across, down), 0.01);
  }

  private get isWhole(): boolean {
    return this.scale <= this.wholeScale * 1.001;
  }

  private allowed(scale: number): number {
    return Math.max(this.wholeScale, Math.min(scale, LARGEST_CELL / this.layout.cell));
  }

  /** The middle of each subject matters most, then all of it, and then a cell's room round it. */
  private centreFor(subjects: Box[]): Point {
    const { cell } = this.layout;
    const needed = [
      ...subjects.map(({ x, y }) => ({ x, y, width: cell, height: cell })),
      ...subjects,
    ];
    const { x, y } = this.nearestCentre(needed);
    const isThere = Math.hypot(x - this.centre.x, y - this.centre.y) * this.scale < 1;
    if (isThere) return this.centre;
    return this.nearestCentre([...needed, ...subjects.map((box) => grown(box, cell))]);
  }

  /** Each box in turn narrows down where the centre may be, unless it would leave nowhere. */
  private nearestCentre(boxes: Box[]): Point {
    let room = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
    for (const { x, y, width, height } of boxes) {
      const across = (this.width / this.scale - width) / 2;
      const down = (this.height / this.scale - height) / 2;
      const [left, right] = [Math.max(room.left, x - across), Math.min(room.right, x + across)];
      const [top, bottom] = [Math.max(room.top, y - down), Math.min(room.bottom, y + down)];
      if (left <= right && top <= bottom) room = { left, right, top, bottom };
    }
    const { x, y } = this.centre;
    return this.onBoard({ x: clamp(x, room.left, room.right), y: clamp(y, room.top, room.bottom) });
  }

  /** The nearest centre that shows nothing beyond the board's edges. */
  private onBoard({ x, y }: Point): Point {
    const within = (value: number, board: number, view: number) => {
      const half = Math.min(board, (view - 2 * MARGIN) / this.scale) / 2;
      return clamp(value, half, board - half);
    };
    return {
      x: within(x, this.layout.width, this.width),
      y: within(y, this.layout.height, this.height),
    };
  }

  private look(centre: Point, glide: Placement["glide"]): void {
    this.centre = this.onBoard(centre);
    const { width, height, scale, isWhole } = this;
    const [left, top] = [width / 2 - this.centre.x * scale, height / 2 - this.centre.y * scale];
    this.viewport.place({ left, top, width, height, scale, isWhole, glide });
  }
}
