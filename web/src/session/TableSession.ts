/** This page's place at a table: its tokens, a connection for each, and the commands that it sends. */

import { Store } from "../app/store";
import {
  addSeatToken,
  carryOver,
  discardToken,
  noteVisit,
  saveTokens,
  type Tokens,
  tokensOf,
  visits,
} from "../device/tokens";
import { api, type Token } from "../net/api";
import { Connection, type Listener } from "../net/Connection";
import type { Command, Frame, Refused } from "../protocol";
import { attempt, toast } from "../ui/Toast";
import { type Change, ChangeQueue } from "./ChangeQueue";
import { tableFrame } from "./ownQuestions";
import { type Moments, Pacer } from "./Pacer";
import { type Feed, NOT_PLAYING, Play, type PlayState } from "./Play";

export interface SessionState extends PlayState {
  /** The newest frame of each connection. */
  frames: Frame[];
  /** Those of the players on this device. */
  players: Frame[];
  /** This device holds the host's powers. */
  hosting: boolean;
  /** Why a seat that this device held is no longer its own. */
  lostSeat: string | null;
  /** Why the table cannot be shown at all. */
  missing: string | null;
  /** The code of the table of the class where this device's seat has been moved to. */
  movedTo?: string;
}

const NOTHING_YET: SessionState = {
  ...NOT_PLAYING,
  frames: [],
  players: [],
  hosting: false,
  lostSeat: null,
  missing: null,
};

export class TableSession extends Store<SessionState> {
  /** The game's scenes, once its code has arrived. */
  moments: Moments = {};
  private readonly feeds = new Map<Token, Feed>();
  readonly play = new Play(this.feeds, () => this.refresh());
  private readonly changes = new ChangeQueue({
    pushed: () => this.value.frames[0],
    fetch: () => api.frame(this.code, null),
  });
  private tokens: Tokens = { seats: [], host: null };
  private hasCheckedEarlier = false;
  private givenUp: Token = null;
  private lostSeat: string | null = null;

  constructor(
    readonly code: string,
    readonly isTv: boolean,
  ) {
    super(NOTHING_YET);
    this.syncTokens();
  }

  /** The token of the view on show. */
  get token(): Token {
    return this.play.viewerToken;
  }

  /** The token that may do most: the host's if it is here, else the viewer's or any player's. */
  get bestToken(): Token {
    const host = this.tokenWhere((frame) => frame.host);
    // No frame says who hosts while a new seat's socket opens.
    return host ?? this.token ?? this.tokens.host ?? this.tokens.seats[0] ?? null;
  }

  /** More than one person plays here, or did. */
  get isShared(): boolean {
    return this.tokens.seats.length > 1 || this.play.hadRivals;
  }

  tokenOf(seat: number): Token {
    return this.tokenWhere((frame) => frame.seat === seat);
  }

  /** The token that one of the state's frames came by. */
  tokenFor(frame: Frame | undefined): Token {
    return this.tokenWhere(({ seat }) => seat === frame?.seat);
  }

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

  dismissLostSeat = (): void => this.tellOfLostSeat(null);

  /** Takes up the tokens that this device holds now. */
  syncTokens(): void {
    const before = this.tokens.seats;
    if (!this.isTv) this.tokens = tokensOf(this.code);
    if (this.tokens.seats.some((token) => !before.includes(token))) this.lostSeat = null;
    this.connect();
  }

  close(): void {
    this.play.close();
    for (const token of this.feeds.keys()) this.closeFeed(token);
  }

  private async report(work: Promise<unknown>): Promise<boolean> {
    const agreed = await attempt(work);
    // Redrawing puts a refused switch back as it was.
    if (!agreed) this.refresh();
    return agreed;
  }

  private async takeSeat(name: string): Promise<void> {
    const seatlessHost = this.tokenWhere(({ seat, host }) => host && seat === null);
    addSeatToken(this.code, (await api.join(this.code, name, seatlessHost)).token);
    this.changes.expectNews();
    this.syncTokens();
  }

  /** Opens and closes connections: one for each seat, and one with no seat if it is needed. */
  private connect(): void {
    const { seats, host } = this.tokens;
    // The opener hosts from their seat if they have one, and otherwise by the table's own token.
    const frames = seats.map((token) => this.feeds.get(token)?.connection.frame);
    const onlooker = frames.every((frame) => frame && !frame.host) ? host : null;
    const isAlone = seats.length === 1 && !this.isShared;
    const wanted = isAlone && !onlooker ? seats : [...seats, onlooker];
    const isShared = (token: Token) => token === onlooker && seats.length > 0 && !isAlone;
    for (const [token, { connection }] of this.feeds)
      if (!wanted.includes(token) || connection.isShared !== isShared(token)) this.closeFeed(token);
    for (const token of wanted)
      if (!this.feeds.has(token)) this.feeds.set(token, this.openFeed(token, isShared(token)));
    this.refresh();
  }

  private openFeed(token: Token, isShared: boolean): Feed {
    const pacer = new Pacer(() => this.refresh());
    const listener: Listener = {
      frame: (frame) => {
        if (token && frame.seat === null && this.tokens.seats.includes(token))
          return this.keepAsHost(token);
        if (token) this.remember(frame);
        else if (this.carryOverSeats(frame)) return this.syncTokens();
        pacer.push(tableFrame(frame), this.moments);
        this.connect();
      },
      refused: (refusal, final) => this.refused(token, refusal, final),
      changed: () => this.refresh(),
    };
    return { connection: new Connection(this.code, token, listener, isShared), pacer };
  }

  /** A link is taken for a seat's, but may hold the token of a host who has none. */
  private keepAsHost(host: string): void {
    saveTokens(this.code, { seats: this.tokens.seats.filter((token) => token !== host), host });
    this.closeFeed(host);
    this.syncTokens();
  }

  /** Whoever comes to a rematch by its code has the seats that they had before. */
  private carryOverSeats({ table }: Frame): boolean {
    if (this.isTv || this.hasCheckedEarlier || this.tokens.seats.length > 0) return false;
    this.hasCheckedEarlier = true;
    return table.earlier.some((code) => carryOver(code, this.code));
  }

  private closeFeed(token: Token): void {
    this.feeds.get(token)?.connection.close();
    this.feeds.get(token)?.pacer.stop();
    this.feeds.delete(token);
  }

  private refused(token: Token, refusal: Refused, final: boolean): void {
    if (refusal.table) {
      this.set({ ...NOTHING_YET, movedTo: refusal.table });
      return;
    }
    // A table that cannot be read may yet be restored, so its seats are kept.
    if (token && ["bad_token", "no_table"].includes(refusal.error)) discardToken(this.code, token);
    if (final && refusal.error !== "bad_token") {
      this.set({ ...NOTHING_YET, missing: refusal.message });
      return;
    }
    const wasSeat = token !== this.givenUp && this.tokens.seats.includes(token ?? "");
    this.syncTokens();
    if (refusal.error === "bad_token") {
      if (wasSeat) this.tellOfLostSeat(refusal.message);
    } else if (!this.play.isNoNews(refusal)) toast(refusal.message);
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
      noteVisit(this.code, { game: frame.table.game, players, over });
    }
  }

  private tokenWhere(test: (frame: Frame) => unknown): Token {
    const found = [...this.feeds].find(([, { connection: c }]) => c.frame && test(c.frame));
    return found?.[0] ?? null;
  }

  private refresh(): void {
    if (this.value.missing || this.value.movedTo) return;
    const frames = [...this.feeds.values()].flatMap(({ connection }) => connection.frame ?? []);
    const playing = this.play.follow(this.tokens.seats);
    // While a new seat's socket opens, the lobby stays as it was.
    if (!playing.display && this.value.display?.frame.status === "lobby") return;
    this.set({
      ...playing,
      frames,
      players: frames.filter((frame) => frame.seat !== null),
      hosting: frames.some((frame) => frame.host),
      lostSeat: this.lostSeat,
      missing: null,
    });
  }
}

/** What most parts of a table's pages are given. */
export interface SessionProps {
  session: TableSession;
  frame: Frame;
}
