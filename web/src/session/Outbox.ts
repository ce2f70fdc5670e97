/** Actions that wait before they are sent: a move that can be taken back, and one that makes itself. */

import { ignoreTapsFor } from "../input/gestures";
import type { Frame, Offer } from "../protocol";
import { type Display, type Travel, travelSeconds, withTravel } from "./display";

export const TAKE_BACK_MS = 1200;
/** After so many with no decision made on this device, nobody may be there. */
export const MOST_AUTOMATIC_IN_A_ROW = 6;
/** An action that waits longer than this keeps its button, for the impatient. */
const LONGEST_UNOFFERED_SECONDS = 3;
/** Whoever was reaching for that button as it went takes this long to stop. */
export const REACHING_MS = 1000;
/** A move must reach the table before its turn timer runs out. */
const TIMER_MARGIN_MS = 500;

interface Move {
  offer: Offer;
  step: number;
  travel: Travel | null;
  isSent: boolean;
}

interface Listener {
  send(action: string, answer?: string): void;
  /** The piece has arrived on the screen, and need not walk there again. */
  walked(piece: string): void;
  changed(): void;
}

export class Outbox {
  /** The last action that was sent made itself, so nobody is waiting to hear of a refusal. */
  wasAutomatic = false;
  private move: Move | null = null;
  private moveTimer = 0;
  private automaticStep: number | null = null;
  private automaticTimer = 0;
  private automaticInARow = 0;

  constructor(
    private readonly listener: Listener,
    signal: AbortSignal,
  ) {
    const onVisibility = () => {
      this.flush();
      listener.changed();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    signal.addEventListener("abort", () => {
      clearTimeout(this.moveTimer);
      clearTimeout(this.automaticTimer);
    });
  }

  /** The move that can still be taken back. */
  get moving(): Offer | null {
    return this.move && !this.move.isSent ? this.move.offer : null;
  }

  /** Sends a person's choice at once, in place of any move that waits. */
  act(action: string, answer?: string): void {
    this.dropMove();
    this.sendChoice(action, answer);
  }

  /** A person has chosen something, so someone is there. */
  noteChoice(): void {
    this.automaticInARow = 0;
    this.wasAutomatic = false;
  }

  /** The piece sets off now, and the move is sent in a moment. */
  startMove(offer: Offer, { frame, at }: Display): void {
    const { piece, space, path = [] } = offer;
    const way = path.length > 0 ? path : [space ?? ""];
    const travel = piece ? { piece, path: way, seconds: travelSeconds(way.length) } : null;
    const timeLeft = at + 1000 * (frame.timer ?? Infinity) - performance.now() - TIMER_MARGIN_MS;
    this.dropMove();
    this.move = { offer, step: frame.step, travel, isSent: false };
    this.moveTimer = setTimeout(() => this.flush(), Math.min(TAKE_BACK_MS, timeLeft));
    this.listener.changed();
  }

  takeBack(): void {
    if (!this.moving) return;
    this.dropMove();
    this.listener.changed();
  }

  /** Sends the move that waits, if one does. */
  flush(): void {
    const { move } = this;
    if (!move || move.isSent) return;
    move.isSent = true;
    if (move.travel) this.listener.walked(move.travel.piece);
    this.sendChoice(move.offer.action);
  }

  /** Follows what is on the screen, and returns it as it looks with the action that waits. */
  follow(display: Display, sending: boolean, online: boolean): Display {
    const { frame, busy, scene } = display;
    if (this.move && !stillStands(this.move, display, sending)) this.dropMove();
    const isAttended = this.automaticInARow < MOST_AUTOMATIC_IN_A_ROW || sending;
    const automatic = isAttended ? frame.automatic : null;
    const isOnShow = !busy && !scene && !document.hidden;
    const impending = isOnShow && online ? automatic : null;
    this.schedule(impending && !sending ? frame : null);

    if (automatic && automatic.seconds <= LONGEST_UNOFFERED_SECONDS) {
      return { ...display, impending, frame: { ...frame, offers: [] } };
    }
    if (impending && !this.move) return { ...display, impending };
    return this.move?.travel ? withTravel(display, this.move.travel) : display;
  }

  private schedule(frame: Frame | null): void {
    if ((frame?.step ?? null) === this.automaticStep) return;
    clearTimeout(this.automaticTimer);
    this.automaticStep = frame?.step ?? null;
    if (!frame?.automatic) return;
    const { action, seconds } = frame.automatic;
    this.automaticTimer = setTimeout(() => {
      this.automaticInARow++;
      this.wasAutomatic = true;
      if (seconds > LONGEST_UNOFFERED_SECONDS) ignoreTapsFor(REACHING_MS);
      this.listener.send(action);
    }, 1000 * seconds);
  }

  private sendChoice(action: string, answer?: string): void {
    this.noteChoice();
    this.listener.send(action, answer);
  }

  private dropMove(): void {
    clearTimeout(this.moveTimer);
    this.move = null;
  }
}

/** A move that was sent keeps its piece in place until the table has played it, or refused it. */
function stillStands({ offer, step, isSent }: Move, { frame, busy }: Display, sending: boolean) {
  if (frame.step !== step) return false;
  return isSent ? sending || busy : !busy && frame.legal.includes(offer.action);
}
