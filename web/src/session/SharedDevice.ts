/** Whose view a device shows. Among rivals, a secret is up only while its owner has asked for it. */

import type { Frame, Offer, PublicTurn } from "../protocol";
import { type Display, isTimed } from "./display";
import { turnAmong } from "./publicTurn";
import { noteShown, unshownSecrets } from "./secretsShown";

export interface HandOver {
  seat: number;
  step: number;
  /** What the tap that takes the device also does. */
  offer?: Offer | null;
  /** Someone asked for it, and the game does not need it. */
  isRequested?: boolean;
}

/** What is being played on the screen. */
export type Playing = Pick<Display, "busy" | "scene">;

export interface Viewing {
  /** Null for what everyone may see. */
  seat: number | null;
  /** Who must be given the device before the game goes on here. */
  handOver: HandOver | null;
  /** The seats that can be uncovered and covered. Empty unless rivals share the device. */
  rivals: number[];
  /** Those of the secrets on show that their owner had not seen before. */
  newSecrets: string[];
}

/** Whose secrets are uncovered. */
interface Holder {
  seat: number;
  /** They were uncovered for a decision that needs them, and are covered once it is made. */
  isForDecision: boolean;
  newSecrets: string[];
  /** Who was to decide, and whether the game was paused, when the table was last looked at. */
  decider: number | null;
  paused: boolean;
}

const PUBLIC: Viewing = { seat: null, handOver: null, rivals: [], newSecrets: [] };

const teamOf = (frame: Frame) => frame.seats[frame.seat ?? -1]?.team ?? [];
const mayAct = (frame: Frame) => frame.legal.length > 0;
const isDecider = (frame: Frame) => mayAct(frame) && frame.deciders?.includes(frame.seat ?? -1);

const deciderOf = (onlooker: Frame, turn: PublicTurn | undefined) =>
  turn?.seat ?? (mayAct(onlooker) ? null : (onlooker.waiting_for ?? null));

export class SharedDevice {
  /** Rivals share the device, or did until a seat left it, so it may be in the wrong hands. */
  hadRivals = false;
  private holder: Holder | null = null;
  /** Whose secrets have been asked for. Anyone may have tapped, with everyone looking. */
  private requested: number | null = null;
  /** Whose view a device of one team shows. */
  private teamSeat: number | null = null;
  private onlooker: Frame | null = null;
  private seats: number[] = [];

  request(seat: number): void {
    this.holder = null;
    this.requested = seat;
  }

  /** This player has said that the device is in their hands. */
  uncover(seat: number, isForDecision = false): void {
    const { onlooker } = this;
    if (!onlooker) return;
    const newSecrets = unshownSecrets(onlooker, seat);
    noteShown(onlooker, seat);
    this.requested = null;
    this.holder = {
      seat,
      isForDecision: isForDecision && newSecrets.length === 0,
      newSecrets,
      decider: deciderOf(onlooker, turnAmong(onlooker, [seat, ...this.seats])),
      paused: Boolean(onlooker.paused),
    };
  }

  cover(): void {
    this.holder = null;
    this.requested = null;
  }

  /** The holder has chosen this. If the public view did not offer it, it is what they looked for. */
  noteAction(action: string): void {
    const { holder, onlooker } = this;
    if (!holder) return;
    // Whoever plays on has done reading.
    holder.newSecrets = [];
    const turn = onlooker?.sharing?.turns.find(({ seat }) => seat === holder.seat);
    if (turn?.offers?.every((offer) => offer.action !== action)) this.cover();
  }

  /**
   * @param frames The newest frame of each seat on the device, or null while it connects.
   * @param onlooker The newest frame that has no seat: a spectator's, or a seatless host's.
   * @param playing What is still being played of the last move, if a seat's view is on show.
   */
  viewing(frames: (Frame | null)[], onlooker: Frame | null, playing?: Playing | null): Viewing {
    const players = frames.filter((frame) => frame !== null);
    const [first] = players;
    if (first?.status === "lobby") return { ...PUBLIC, seat: first.seat };
    if (!first || players.length < frames.length) return PUBLIC;

    const before = this.onlooker;
    this.onlooker = onlooker;
    const seats = players.flatMap(({ seat }) => seat ?? []);
    const gone = this.seats.filter((seat) => !seats.includes(seat));
    this.seats = seats;
    // The view passes between team-mates, so any of them who has gone may be the one who took it.
    const holders = first.seats[this.holder?.seat ?? -1]?.team ?? [];
    if (gone.some((seat) => holders.includes(seat))) this.holder = null;
    const own = players.find(({ seat }) => seat === this.holder?.seat);
    const isOneTeam = this.seats.every((seat) => teamOf(first).includes(seat));
    this.hadRivals = !isOneTeam || (this.hadRivals && !own && first.status === "playing");
    if (!own || !this.hadRivals) this.holder = null;
    if (!this.hadRivals) return { ...PUBLIC, seat: this.seatOfTeam(players, onlooker, playing) };
    if (!onlooker) return PUBLIC;

    if (own) this.review(own, onlooker, playing);
    if (before) this.reviewRequest(before, onlooker);
    noteShown(onlooker, null);
    const rivals = onlooker.status === "playing" ? this.seats : [];
    if (this.requested !== null && rivals.includes(this.requested)) {
      const handOver = { seat: this.requested, step: onlooker.step, isRequested: true };
      return { ...PUBLIC, rivals, handOver };
    }
    if (!this.holder) return { ...PUBLIC, rivals, handOver: this.handOver(onlooker) };
    // A look goes on the moment that a pause ends, with no time for a hand-over.
    if (own?.paused && !this.holder.paused) return { ...PUBLIC, rivals };
    return { ...PUBLIC, rivals, seat: this.holder.seat, newSecrets: this.holder.newSecrets };
  }

  /** It follows from the spectator's frame alone, and so from no secret. */
  private handOver(onlooker: Frame): HandOver | null {
    const { step, seats, timed_out } = onlooker;
    const people = this.seats.filter((seat) => !seats[seat]?.bot && !seats[seat]?.stand_in);
    const owner = people.find((seat) => unshownSecrets(onlooker, seat).length > 0);
    if (owner !== undefined) return { seat: owner, step };
    const turn = turnAmong(onlooker, this.seats);
    if (!turn?.needs_secrets || timed_out) return null;
    return { seat: turn.seat, step, offer: turn.on_hand_over };
  }

  /** A look that has only been asked for gives way to a rival's turn, as one under way does. */
  private reviewRequest(before: Frame, onlooker: Frame): void {
    if (this.requested === null) return;
    const seats = [this.requested, ...this.seats];
    const turn = turnAmong(onlooker, seats);
    if (!turn || onlooker.seats[this.requested]?.team.includes(turn.seat)) return;
    if (turn.seat !== deciderOf(before, turnAmong(before, seats))) this.requested = null;
  }

  /** Covers the holder's secrets once they have served. */
  private review(own: Frame, onlooker: Frame, playing?: Playing | null): void {
    const { holder } = this;
    if (!holder) return;
    // A public scene draws every eye. Only one who is reading a new secret goes without it.
    if (playing?.scene?.isSecret === false && holder.newSecrets.length === 0) {
      this.cover();
      return;
    }
    const paused = Boolean(own.paused);
    if (paused !== holder.paused) {
      if (!isTimed(own)) this.cover();
      else if (!paused) holder.paused = false;
      return;
    }
    // Each seat has its own socket, so for a moment some frames are behind the others.
    if (playing?.scene || paused || onlooker.paused || own.step !== onlooker.step) return;

    const team = teamOf(own);
    const turn = turnAmong(onlooker, [holder.seat, ...this.seats]);
    const decider = deciderOf(onlooker, turn);
    const isOurs = team.includes(decider ?? -1);
    const hasLeftUs = !isOurs && team.includes(holder.decider ?? -1);
    // A rival's turn waits for whoever is reading a new secret, but not for a second look.
    const isRivalWaiting =
      turn && !isOurs && decider !== holder.decider && holder.newSecrets.length === 0;
    const hasServed = holder.isForDecision && !(isOurs && turn?.needs_secrets);
    const isOver = hasLeftUs || isRivalWaiting || hasServed || own.status === "over";
    const hasNews = unshownSecrets(onlooker, holder.seat).length > 0;

    if (isOver && !hasNews) this.cover();
    else if (playing?.busy) return;
    else if (hasNews) this.uncover(holder.seat);
    else this.holder = { ...holder, decider, seat: turn && isOurs ? turn.seat : holder.seat };
  }

  /** Team-mates have no secrets from each other, so the view is that of whoever is wanted. */
  private seatOfTeam(
    players: Frame[],
    onlooker: Frame | null,
    playing?: Playing | null,
  ): number | null {
    const own = players.find(({ seat }) => seat === this.teamSeat);
    const step = Math.max(...players.map((frame) => frame.step));
    if (own && (playing?.busy || playing?.scene || own.step < step)) return own.seat;

    const current = (own ? [own, ...players] : players).filter((frame) => frame.step === step);
    const host = onlooker?.step === step && mayAct(onlooker) ? onlooker : undefined;
    const present = current.find(({ seat, seats }) => !seats[seat ?? -1]?.replaced);
    const shown = current.find(isDecider) ?? host ?? current.find(mayAct) ?? present ?? current[0];
    this.teamSeat = shown?.seat ?? null;
    return this.teamSeat;
  }
}
