/** Keeps a tap or key that was meant for one control from landing on the next. */

export const GUARD_MS = 500;

/** A control as it was at one moment. */
export interface Appearance {
  /** Its label, its action and the decision that it belongs to. */
  meaning: string;
  box: { left: number; top: number; right: number; bottom: number };
}

export interface Gesture<Control> {
  /** In milliseconds. */
  at: number;
  control: Control;
  meaning: string;
  /** Where it was aimed. A click by assistive technology names its control, and has no aim. */
  aim?: Point | "focus";
}

type Point = { x: number; y: number };

const holds = (box: Appearance["box"] | undefined, { x, y }: Point) =>
  box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

export class TapGuard<Control extends object> {
  private previous?: {
    at: number;
    control: Control | null;
    screen: Map<Control, Appearance>;
    aim?: Point;
  };
  private hasNavigated = false;
  private refusesUntil = -Infinity;
  private readonly lockedAt = new WeakMap<Control, number>();

  /** Notes a gesture that goes ahead, with the controls that were usable before it acted. */
  record(at: number, control: Control | null, screen: Map<Control, Appearance>, aim?: Point): void {
    this.previous = { at, control, screen, aim };
    this.hasNavigated = false;
  }

  /** The person has typed or moved the focus, so they know where it is. */
  navigated(): void {
    this.hasNavigated = true;
  }

  /** No control takes anything before then, whatever is recorded meanwhile. */
  refuseUntil(at: number): void {
    this.refusesUntil = at;
  }

  /** This control takes nothing until it has been left alone for a while. */
  lock(control: Control, at: number): void {
    this.lockedAt.set(control, at);
  }

  isLocked(control: Control, at: number): boolean {
    return at - (this.lockedAt.get(control) ?? -Infinity) < GUARD_MS;
  }

  /** Whether the gesture was meant for its control. Trying a locked one locks it anew. */
  admits(gesture: Gesture<Control>): boolean {
    const { control, at } = gesture;
    if (!this.isLocked(control, at)) return at >= this.refusesUntil && !this.isStray(gesture);
    this.lock(control, at);
    return false;
  }

  private isStray({ at, control, meaning, aim }: Gesture<Control>): boolean {
    const { previous } = this;
    if (!previous || at - previous.at >= GUARD_MS) return false;
    const before = previous.screen.get(control);
    if (before?.meaning !== meaning) return true;
    if (control === previous.control || !aim) return false;
    if (aim === "focus") return !this.hasNavigated;
    if (!holds(before.box, aim)) return true;
    // It has not moved, but it lay under the control that was tapped, and has just come to light.
    const covering = previous.control && previous.screen.get(previous.control);
    return !!previous.aim && holds(before.box, previous.aim) && holds(covering?.box, aim);
  }
}
