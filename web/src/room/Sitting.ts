/** This page's place at a table: a connection for each seat that it holds, and whose view is up. */

import { Store } from "../app/store";
import { carryOver, discard, type Keys, keepSeat, keysOf, note, visits } from "../device/keys";
import { api, type Token } from "../net/api";
import { Connection } from "../net/Connection";
import type { Command, Frame, Refused } from "../protocol";
import { type Moments, Pacer } from "../table/Pacer";
import type { Show } from "../table/show";
import { attempt, toast } from "../ui/Toast";
import { type Change, ChangeQueue } from "./ChangeQueue";
import { Holder } from "./Holder";

interface Chair {
  connection: Connection;
  pacer: Pacer;
}

export interface Situation {
  show: Show | null;
  /** The newest frame of each connection. */
  frames: Frame[];
  /** Those of the players on this device. */
  players: Frame[];
  /** The seat that this device must be passed to. */
  handOver: number | null;
  /** This device holds the host's powers. */
  hosting: boolean;
  sending: boolean;
  online: boolean;
  /** Why a seat that this device held is no longer its own. */
  lostSeat: string | null;
  /** Why the table cannot be shown at all. */
  missing: string | null;
}

const NOTHING_YET: Situation = {
  show: null,
  frames: [],
  players: [],
  handOver: null,
  hosting: false,
  sending: false,
  online: true,
  lostSeat: null,
  missing: null,
};

export class Sitting extends Store<Situation> {
  /** The game's scenes, once its code has arrived. */
  moments: Moments = {};
  private readonly chairs = new Map<Token, Chair>();
  private viewer: Chair | undefined;
  private readonly holder = new Holder();
  private readonly changes = new ChangeQueue({
    pushed: () => this.value.frames[0],
    fetch: () => api.frame(this.code, null),
  });
  private keys: Keys = { seats: [], host: null };
  private hasLookedBack = false;
  private givenUp: Token = null;
  private lostSeat: string | null = null;

  constructor(
    readonly code: string,
    readonly isTv: boolean,
  ) {
    super(NOTHING_YET);
    this.reseat();
  }

  /** The token of the view on show. */
  get token(): Token {
    return this.viewer?.connection.token ?? null;
  }

  /** The token that may do most: the host's if it is here, else the viewer's or any player's. */
  get bestToken(): Token {
    const host = this.tokenWhere((frame) => frame.host);
    // No frame says who hosts while a new seat's socket opens.
    return host ?? this.token ?? this.keys.host ?? this.keys.seats[0] ?? null;
  }

  tokenOf(seat: number): Token {
    return this.tokenWhere((frame) => frame.seat === seat);
  }

  /** The token that one of the situation's frames came by. */
  tokenFor(frame: Frame | undefined): Token {
    return this.tokenWhere(({ seat }) => seat === frame?.seat);
  }

  act = (action: string, answer?: string): void => {
    const step = this.value.show?.frame.step;
    if (step === undefined || this.value.sending) return;
    this.viewer?.connection.act({ step, action, answer });
  };

  /** Resolves to whether the table agreed. The change itself arrives by the sockets. */
  command = (command: Command, token = this.bestToken): Promise<boolean> =>
    this.report(api.command(this.code, token, command));

  /** The same, for a command that is made from how the table is set up. It waits its turn. */
  change = (change: Change, token?: Token): Promise<boolean> =>
    this.report(
      this.changes.add(change, (command) =>
        api.command(this.code, token ?? this.bestToken, command),
      ),
    );

  /** Makes a change that frees one of this device's own seats, which is then no news to it. */
  async giveUp(token: string, change: Change): Promise<void> {
    this.givenUp = token;
    if (!(await this.change(change, token))) this.givenUp = null;
  }

  join = (name: string): Promise<boolean> => attempt(this.takeSeat(name));

  /** The player whom the hand-over screen names has the device. */
  reveal = (): void => {
    this.holder.handTo(this.value.handOver);
    this.refresh();
  };

  dismissLostSeat = (): void => this.tellOfLostSeat(null);

  skip = (): void => {
    for (const { pacer } of this.chairs.values()) pacer.skip();
  };

  /** Takes up the tokens that this device holds now. */
  reseat(): void {
    const before = this.keys.seats;
    if (!this.isTv) this.keys = keysOf(this.code);
    if (this.keys.seats.some((token) => !before.includes(token))) this.lostSeat = null;
    this.connect();
  }

  close(): void {
    for (const token of this.chairs.keys()) this.vacate(token);
  }

  private async report(work: Promise<unknown>): Promise<boolean> {
    const agreed = await attempt(work);
    // Redrawing puts a refused switch back as it was.
    if (!agreed) this.refresh();
    return agreed;
  }

  private async takeSeat(name: string): Promise<void> {
    const seatlessHost = this.tokenWhere(({ seat, host }) => host && seat === null);
    keepSeat(this.code, (await api.join(this.code, name, seatlessHost)).token);
    this.reseat();
  }

  /** Opens and closes connections: one for each seat, and one with no seat if it is needed. */
  private connect(): void {
    const { seats, host } = this.keys;
    // The opener hosts from their seat if they have one, and otherwise by the table's own token.
    const frames = seats.map((token) => this.chairs.get(token)?.connection.frame);
    const onlooker = frames.every((frame) => frame && !frame.host) ? host : null;
    const isAlone = seats.length === 1 && !this.holder.hadRivals;
    const wanted = isAlone && !onlooker ? seats : [...seats, onlooker];
    for (const token of this.chairs.keys()) if (!wanted.includes(token)) this.vacate(token);
    for (const token of wanted)
      if (!this.chairs.has(token)) this.chairs.set(token, this.sit(token));
    this.refresh();
  }

  private sit(token: Token): Chair {
    const pacer = new Pacer(() => this.refresh());
    const connection = new Connection(this.code, token, {
      frame: (frame) => {
        if (token) this.remember(frame);
        else if (this.bringsSeatsAlong(frame)) return this.reseat();
        pacer.push(frame, this.moments);
        this.connect();
      },
      refused: (refusal, final) => this.refused(token, refusal, final),
      changed: () => this.refresh(),
    });
    return { connection, pacer };
  }

  /** Whoever comes to a rematch by its code has the seats that they had before. */
  private bringsSeatsAlong({ table }: Frame): boolean {
    if (this.isTv || this.hasLookedBack || this.keys.seats.length > 0) return false;
    this.hasLookedBack = true;
    return table.earlier.some((code) => carryOver(code, this.code));
  }

  private vacate(token: Token): void {
    this.chairs.get(token)?.connection.close();
    this.chairs.get(token)?.pacer.stop();
    this.chairs.delete(token);
  }

  private refused(token: Token, refusal: Refused, final: boolean): void {
    // A table that cannot be read may yet be restored, so its seats are kept.
    if (token && ["bad_token", "no_table"].includes(refusal.error)) discard(this.code, token);
    if (final && refusal.error !== "bad_token") {
      this.set({ ...NOTHING_YET, missing: refusal.message });
      return;
    }
    const wasSeat = token !== this.givenUp && this.keys.seats.includes(token ?? "");
    this.reseat();
    if (refusal.error !== "bad_token") toast(refusal.message);
    else if (wasSeat) this.tellOfLostSeat(refusal.message);
  }

  private tellOfLostSeat(message: string | null): void {
    this.lostSeat = message;
    this.refresh();
  }

  private remember(frame: Frame): void {
    const visit = visits.value[this.code];
    const players = frame.seats.map((card) => card.name).filter(Boolean);
    const over = frame.status === "over";
    if (visit && (frame.whole || visit.over !== over || `${visit.players}` !== `${players}`)) {
      note(this.code, { game: frame.table.game, players, over });
    }
  }

  private tokenWhere(test: (frame: Frame) => unknown): Token {
    const found = [...this.chairs].find(([, { connection: c }]) => c.frame && test(c.frame));
    return found?.[0] ?? null;
  }

  private refresh(): void {
    if (this.value.missing) return;
    const chairs = [...this.chairs.values()];
    const frames = chairs.flatMap(({ connection }) => connection.frame ?? []);
    const { viewer, handOver } = this.chooseViewer();
    this.viewer = viewer;
    // While a new seat's socket opens, the lobby stays as it was.
    if (!viewer?.pacer.show && this.value.show?.frame.status === "lobby") return;
    this.set({
      show: viewer?.pacer.show ?? null,
      frames,
      players: frames.filter((frame) => frame.seat !== null),
      handOver,
      hosting: frames.some((frame) => frame.host),
      sending: Boolean(viewer?.connection.pending),
      online: chairs.every(({ connection }) => connection.online),
      lostSeat: this.lostSeat,
      missing: null,
    });
  }

  private chooseViewer(): { viewer: Chair | undefined; handOver: number | null } {
    const players = this.keys.seats.flatMap((token) => this.chairs.get(token) ?? []);
    const onlooker = [...this.chairs.values()].find((chair) => !players.includes(chair));
    const shown = this.viewer?.pacer.show;
    const { seat, handOver } = this.holder.viewing(
      players.map(({ connection }) => connection.frame),
      onlooker?.connection.frame ?? null,
      Boolean(shown?.busy || shown?.scene),
    );
    return { viewer: seat === null ? onlooker : this.chairs.get(this.tokenOf(seat)), handOver };
  }
}
