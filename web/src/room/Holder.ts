import type { Frame } from "../protocol";
import type { Show } from "../table/show";

/** A player who has appealed may still withdraw, but it is the judge who needs the device. */
function isToAct({ legal, question, seat }: Frame): boolean {
  const awaitsJudge =
    question?.stage === "appealed" && question.seat === seat && legal.length === 1;
  return legal.length > 0 && !awaitsJudge;
}

const teamOf = (frame: Frame) => frame.seats[frame.seat ?? -1]?.team ?? [];

/** Who has a shared device in their hands, as far as it can be known. */
export class Holder {
  seat: number | null = null;

  /** Whether this is the holder's view, with a decision or the end of their turn still on it. */
  isUsing({ frame, busy, scene }: Show): boolean {
    return this.seat !== null && frame.seat === this.seat && (busy || !!scene || isToAct(frame));
  }

  /** Which of the device's players is wanted, and whether their view may come up unasked. */
  next(frames: (Frame | null)[]): { seat: number; trusted: boolean } | null {
    const own = frames.find((frame) => frame?.seat === this.seat);
    // Once the turn has left the holder's team, the device may be anywhere.
    if (!own || !teamOf(own).includes(own.waiting_for ?? -1)) this.seat = null;

    const wanted = frames.find((frame) => frame && isToAct(frame));
    if (!wanted || wanted.seat === null) return null;
    const isMate = (seat?: number | null) => teamOf(wanted).includes(seat ?? -1);
    const trusted = isMate(this.seat) || frames.every((frame) => isMate(frame?.seat));
    this.seat = trusted ? wanted.seat : null;
    return { seat: wanted.seat, trusted };
  }
}
