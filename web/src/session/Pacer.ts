/** Plays one viewer's frames at a pace that people can follow, and hurries when they pile up. */

import { prefersStillness } from "../device/preferences";
import type { AnyGame } from "../games/kit";
import type { Frame, LogLine } from "../protocol";
import {
  type Display,
  entryOf,
  isTimed,
  moveOf,
  type Scene,
  staticDisplay,
  travelSeconds,
  withTravel,
} from "./display";

export type Moments = NonNullable<AnyGame["moments"]>;

const SECONDS_BY_KIND: Record<string, number> = { roll: 0.65, graded: 0.9 };
const MOST_WAITING = 6;
const MOST_ENTRIES = 300;

interface Arrival {
  frame: Frame;
  at: number;
  /** Its lines that are yet to be played. */
  lines: LogLine[];
}

export class Pacer {
  display: Display | null = null;
  /** A piece whose move in the next frame has been shown already, as it was chosen. */
  walked: string | null = null;
  /** The latest scene with a secret of this viewer's, until their view has been on show. */
  unseen: Scene | null = null;
  private waiting: Arrival[] = [];
  private before: Frame | null = null;
  private moments: Moments = {};
  private timer = 0;

  constructor(private readonly changed: () => void) {}

  push(frame: Frame, moments: Moments): void {
    this.moments = moments;
    if (frame.whole || !this.display) {
      this.stop();
      this.before = frame;
      this.unseen = null;
      this.display = staticDisplay(frame);
      this.changed();
      return;
    }
    this.waiting.push({ frame, at: performance.now(), lines: [...frame.log] });
    if (!this.display.busy || this.isRushed) this.advance();
  }

  /** Cuts short whatever is playing. */
  skip(): void {
    this.update({ scene: null });
    this.advance();
  }

  /** Leaves out whatever is still to be played. */
  catchUp(): void {
    while (this.display?.busy || this.display?.scene) this.skip();
  }

  /** Catches up, and shows the unseen scene. It stays if the viewer has nothing to do. */
  showUnseen(): void {
    this.catchUp();
    const { unseen, display } = this;
    if (!unseen || !display || isTimed(display.frame)) return;
    clearTimeout(this.timer);
    const entry = entryOf(unseen.entry.line, performance.now());
    this.update({ scene: { ...unseen, entry } });
    const seconds = this.moments[entry.line.kind]?.seconds ?? 0;
    if (display.frame.legal.length > 0) this.timer = setTimeout(() => this.skip(), seconds * 1000);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.waiting = [];
  }

  /** Nothing may hold a frame back: a look's seconds are running, or nobody is following. */
  private get isRushed(): boolean {
    const { waiting } = this;
    return (
      waiting.length > MOST_WAITING ||
      waiting.some(({ frame }) => isTimed(frame) || frame.table.settings.bot_delay === 0) ||
      document.hidden ||
      prefersStillness()
    );
  }

  private advance(): void {
    clearTimeout(this.timer);
    if (this.display?.busy) this.update({ scene: null });
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const line = next.lines.shift();
      const seconds = line ? this.play(line, next) : 0;
      if (seconds > 0) {
        this.timer = setTimeout(() => this.advance(), seconds * 1000);
        this.changed();
        return;
      }
      if (!line) this.commit(next);
    }
    this.linger();
    this.changed();
  }

  /** Shows one line, and returns for how many seconds it holds the screen. */
  private play(line: LogLine, { frame, at }: Arrival): number {
    if (!this.display) return 0;
    const entry = entryOf(line, performance.now());
    const moment = this.moments[line.kind];
    const move = moveOf(line);
    const tempo = this.isRushed ? 0 : 1 / (1 + (this.waiting.length - 1) / 2);
    const log = [...this.display.log.slice(1 - MOST_ENTRIES), entry];
    // The old frame stays up so as not to spoil what is coming, unless it has no right to.
    const stale = this.display.frame.view === null || isTimed(this.display.frame);
    this.update(stale ? { frame, at, pieces: frame.pieces, log } : { log });

    let seconds = SECONDS_BY_KIND[line.kind] ?? 0;
    if (move) {
      seconds = move.piece === this.walked ? 0 : travelSeconds(move.path.length);
      this.display = withTravel(this.display, { ...move, seconds: seconds * (tempo || 0.25) });
    }
    const isOwn = line.data.seat === frame.seat;
    if (moment && (isOwn || moment.secretForOthers !== "never")) {
      seconds = Math.max(seconds, moment.seconds);
      const isSecret = isOwn && moment.secretForOthers !== undefined;
      const scene = { entry, frame, before: this.before, isSecret };
      if (isSecret) this.unseen = scene;
      this.update({ scene });
    }
    this.update({ busy: seconds * tempo > 0 });
    return seconds * tempo;
  }

  private commit({ frame, at }: Arrival): void {
    this.waiting.shift();
    this.walked = null;
    this.before = frame;
    this.update({ frame, at, pieces: frame.pieces, busy: false });
    if (isTimed(frame)) this.update({ scene: null });
    this.changed();
  }

  /** A scene that held nothing back still has its time, unless this viewer is wanted. */
  private linger(): void {
    if (!this.display?.scene) return;
    const { frame, scene } = this.display;
    const whole = this.moments[scene.entry.line.kind]?.seconds ?? 0;
    const seconds = frame.legal.length ? Math.min(whole, frame.table.settings.bot_delay) : whole;
    const left = (scene.entry.at ?? 0) + seconds * 1000 - performance.now();
    if (left > 0) this.timer = setTimeout(() => this.skip(), left);
    else this.update({ scene: null });
  }

  private update(changes: Partial<Display>): void {
    if (this.display) this.display = { ...this.display, ...changes };
  }
}
