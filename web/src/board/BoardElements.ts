/** The page's side of the camera. It moves the board by its style, so panning redraws no piece. */

import { Store } from "../app/store";
import type { Layout } from "../protocol";
import { FINGER, type Placement, type Viewport } from "./Camera";
import type { Point } from "./geometry";

export class BoardElements implements Viewport {
  /** For the few small parts that follow the camera. */
  readonly placement = new Store<Placement | null>(null);

  constructor(
    readonly viewport: HTMLElement,
    private readonly world: HTMLElement,
    private readonly layout: Layout,
    private readonly isOnlyWatched: boolean,
  ) {}

  size() {
    return { width: this.viewport.clientWidth, height: this.viewport.clientHeight };
  }

  leastCell(): number {
    if (this.isOnlyWatched) return 0;
    return matchMedia("(pointer: coarse)").matches ? FINGER : FINGER / 2;
  }

  /** In the board's own units. The page is asked, since the board may be in mid-glide. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.world.getBoundingClientRect();
    const scale = width / this.layout.width;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  place(placement: Placement): void {
    const { left, top, scale, isWhole, glide } = placement;
    // Measuring settles the last placement, so that a page which has just opened glides from there.
    if (glide === "slowly") this.world.getBoundingClientRect();
    this.viewport.toggleAttribute("data-zoomed", !isWhole);
    this.world.dataset.gliding = String(glide);
    this.world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    // One pixel of the screen in the board's units, for what should not shrink with the board.
    this.world.style.setProperty("--pixel", `${1 / scale}px`);
    this.placement.set(placement);
  }
}
