/** This page's place at a table: a connection for each seat that it holds, and whose view is up. */

import { Store } from "../app/store";
import { discard, keep, keysOf, note, visits } from "../device/keys";
import { api, type Token } from "../net/api";
import { Connection } from "../net/Connection";
import type { Command, Frame, Refused } from "../protocol";
import { type Moments, Pacer } from "../table/Pacer";
import type { Show } from "../table/show";
import { attempt, toast } from "../ui/Toast";
import { Holder } from "./Holder";

interface Chair {
  connection: Connection;
  pacer: Pacer;
}

export interface Situation {
  show: Show | null;
  /** The frames of the players on this device. */
  players: Frame[];
  /** The seat that this device must be passed to. */
  handOver: number | null;
  /** This device holds the host's powers. */
  hosting: boolean;
  sending: boolean;
  online: boolean;
  /** Why the table cannot be shown at all. */
  missing: string | null;
}

const NOTHING_YET: Situation = {
  show: null,
  players: [],
  handOver: null,
  hosting: false,
  sending: false,
  online: true,
  missing: null,
};

export class Sitting extends Store<Situation> {
  /** The game's scenes, once its code has arrived. */
  moments: Moments = {};
  private readonly chairs = new Map<Token, Chair>();
  private viewer: Chair | undefined;
  private readonly holder = new Holder();

  constructor(
    readonly code: string,
    private readonly watching: boolean,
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
    return host ?? this.token ?? this.tokenWhere((frame) => frame.seat !== null);
  }

  tokenOf(seat: number): Token {
    return this.tokenWhere((frame) => frame.seat === seat);
  }

  act = (action: string, answer?: string): void => {
    const step = this.value.show?.frame.step;
    if (step === undefined || this.value.sending) return;
    this.viewer?.connection.act({ step, action, answer });
  };

  /** Resolves to whether the table agreed. The change itself arrives by the sockets. */
  command = async (command: Command, token = this.bestToken): Promise<boolean> => {
    const agreed = await attempt(api.command(this.code, token, command));
    // Redrawing puts a refused switch back as it was.
    if (!agreed) this.refresh();
    return agreed;
  };

  join = (name: string): Promise<boolean> => attempt(this.takeSeat(name));

  /** The player whom the hand-over screen names has the device. */
  reveal = (): void => {
    this.holder.seat = this.value.handOver;
    this.refresh();
  };

  skip = (): void => {
    for (const { pacer } of this.chairs.values()) pacer.skip();
  };

  /** Opens and closes connections to match the tokens that this device holds. */
  reseat(): void {
    const { seats, host } = this.watching ? { seats: [], host: null } : keysOf(this.code);
    const wanted: Token[] = seats.length > 1 ? [...seats, null] : [seats[0] ?? host];
    for (const token of this.chairs.keys()) if (!wanted.includes(token)) this.vacate(token);
    for (const token of wanted)
      if (!this.chairs.has(token)) this.chairs.set(token, this.sit(token));
    this.refresh();
  }

  close(): void {
    for (const token of this.chairs.keys()) this.vacate(token);
  }

  private async takeSeat(name: string): Promise<void> {
    const seatless = this.value.hosting && this.value.players.length === 0;
    const { token } = await api.join(this.code, name, seatless ? this.token : null);
    const keys = keysOf(this.code);
    keep(this.code, { ...keys, seats: [...keys.seats, token] });
    this.reseat();
  }

  private sit(token: Token): Chair {
    const pacer = new Pacer(() => this.refresh());
    const connection = new Connection(this.code, token, {
      frame: (frame) => {
        if (token) this.remember(frame);
        pacer.push(frame, this.moments);
        this.refresh();
      },
      refused: (refusal, final) => this.refused(token, refusal, final),
      changed: () => this.refresh(),
    });
    return { connection, pacer };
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
    toast(refusal.message);
    this.reseat();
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
    const { viewer, handOver = null } = chairs.length > 1 ? this.share() : { viewer: chairs[0] };
    this.viewer = viewer;
    // While a new seat's socket opens, the lobby stays as it was.
    if (!viewer?.pacer.show && this.value.show?.frame.status === "lobby") return;
    this.set({
      show: viewer?.pacer.show ?? null,
      players: frames.filter((frame) => frame.seat !== null),
      handOver,
      hosting: frames.some((frame) => frame.host),
      sending: Boolean(viewer?.connection.pending),
      online: chairs.every(({ connection }) => connection.online),
      missing: null,
    });
  }

  /** Whose view a shared device shows: a player's only while it is in that player's hands. */
  private share(): { viewer: Chair | undefined; handOver?: number } {
    const players = [...this.chairs].flatMap(([token, chair]) => (token ? [chair] : []));
    if (players[0]?.pacer.show?.frame.status === "lobby") return { viewer: players[0] };
    const current = this.viewer?.pacer.show;
    if (current && this.holder.isUsing(current)) return { viewer: this.viewer };

    const next = this.holder.next(players.map(({ connection }) => connection.frame));
    const viewer = next?.trusted ? this.tokenOf(next.seat) : null;
    return { viewer: this.chairs.get(viewer), handOver: next?.trusted ? undefined : next?.seat };
  }
}
