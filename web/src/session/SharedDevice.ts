/** Whose view a device shows. A secret is up only while the device is in its owner's hands. */

import type { Frame } from "../protocol";

export interface Viewing {
  /** Null for what everyone may see. */
  seat: number | null;
  /** The seat that the device must be passed to. */
  handOver: number | null;
}

const PUBLIC: Viewing = { seat: null, handOver: null };

const teamOf = (frame: Frame) => frame.seats[frame.seat ?? -1]?.team ?? [];
const mayAct = (frame: Frame) => frame.legal.length > 0;
const isDecider = (frame: Frame) => mayAct(frame) && frame.deciders?.includes(frame.seat ?? -1);

export class SharedDevice {
  /** Rivals share the device, or did until a seat left it, so it may be in the wrong hands. */
  hadRivals = false;
  /** Who has the device, as far as it can be known. */
  private seat: number | null = null;

  /** This player has said that the device is in their hands. */
  handTo(seat: number | null): void {
    this.seat = seat;
  }

  /**
   * @param frames The newest frame of each seat on the device, or null while it connects.
   * @param onlooker The newest frame that has no seat: a spectator's, or a seatless host's.
   * @param isPlaying Whether what came of the last move is still being played on the screen.
   */
  viewing(frames: (Frame | null)[], onlooker: Frame | null, isPlaying: boolean): Viewing {
    const players = frames.filter((frame) => frame !== null);
    const [first] = players;
    if (first?.status === "lobby") return { seat: first.seat, handOver: null };
    if (!first || players.length < frames.length) return PUBLIC;

    const own = players.find(({ seat }) => seat === this.seat);
    // Each seat has its own socket, so for a moment some frames are a step behind the others.
    const step = Math.max(...players.map((frame) => frame.step));
    if (own && (isPlaying || own.step < step)) return this.viewOf(own);

    const current = players.filter((frame) => frame.step === step);
    const wanted = this.wanted(own ? [own, ...current] : current, onlooker);
    if (wanted?.seat === null) return this.viewOf(undefined);
    const isOneTeam = players.every(({ seat }) => teamOf(first).includes(seat ?? -1));
    this.hadRivals = !isOneTeam || (this.hadRivals && !own && first.status === "playing");
    if (isOneTeam) {
      if (this.hadRivals) return { seat: null, handOver: (wanted ?? first).seat };
      const present = players.filter(({ seat, seats }) => !seats[seat ?? -1]?.replaced);
      return this.viewOf(wanted ?? present.find((frame) => frame === own) ?? present[0] ?? first);
    }
    if (wanted) {
      if (own && teamOf(own).includes(wanted.seat)) return this.viewOf(wanted);
      return { ...this.viewOf(undefined), handOver: wanted.seat };
    }
    // A look goes on the moment that a pause ends, with no time for a hand-over.
    if (own?.paused && own.waiting_for === own.seat && own.countdown) return PUBLIC;
    // Once the turn has left the holder's team, the device may be anywhere.
    const stays = own && !own.paused && teamOf(own).includes(own.waiting_for ?? -1);
    return this.viewOf(stays ? own : undefined);
  }

  /** Whoever the table waits for comes before one who merely may act, as by dropping an appeal. */
  private wanted(players: Frame[], onlooker: Frame | null): Frame | undefined {
    const decider = players.find(isDecider);
    const isCurrent = onlooker?.step === players.at(-1)?.step;
    return decider ?? (onlooker && isCurrent && mayAct(onlooker) ? onlooker : players.find(mayAct));
  }

  private viewOf(frame: Frame | undefined): Viewing {
    this.seat = frame?.seat ?? null;
    return { seat: this.seat, handOver: null };
  }
}
