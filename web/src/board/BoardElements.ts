/** The page's side of the camera. It moves the board by its style, so panning redraws nothing. */

import type { Layout } from "../protocol";
import type { Placement, Viewport } from "./Camera";
import type { Point } from "./geometry";

export class BoardElements implements Viewport {
  constructor(
    readonly viewport: HTMLElement,
    private readonly world: HTMLElement,
    /** Marks the part that is in view, on the small map. */
    private readonly outline: HTMLElement,
    private readonly layout: Layout,
  ) {}

  size() {
    return { width: this.viewport.clientWidth, height: this.viewport.clientHeight };
  }

  isTouched(): boolean {
    return matchMedia("(pointer: coarse), (max-width: 700px)").matches;
  }

  /** In the board's own units. The page is asked, since the board may be in mid-glide. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.world.getBoundingClientRect();
    const scale = width / this.layout.width;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  place({ left, top, width, height, scale, isWhole, glide }: Placement): void {
    this.viewport.toggleAttribute("data-zoomed", !isWhole);
    this.world.toggleAttribute("data-gliding", glide);
    this.world.style.transform = `translate(${left}px, ${top}px) scale(${scale})`;
    // One pixel of the screen in the board's units, for what should not shrink with the board.
    this.world.style.setProperty("--pixel", `${1 / scale}px`);

    const share = (pixels: number, board: number) => `${(100 * pixels) / scale / board}%`;
    Object.assign(this.outline.style, {
      left: share(-left, this.layout.width),
      top: share(-top, this.layout.height),
      width: share(width, this.layout.width),
      height: share(height, this.layout.height),
    });
  }
}
