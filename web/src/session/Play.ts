/** Playing on this device: which feed is on show, for whom it acts, and what it is about to send. */

import type { Token } from "../net/api";
import type { Connection } from "../net/Connection";
import type { Offer, Refused } from "../protocol";
import { CoverTimer } from "./CoverTimer";
import { type Display, isTimed } from "./display";
import { Outbox } from "./Outbox";
import { OwnQuestions, ownSteps, tableFrame } from "./ownQuestions";
import type { Pacer } from "./Pacer";
import { withPublicTurn } from "./publicTurn";
import { SharedDevice, type Viewing } from "./SharedDevice";

/** One token's frames: as they arrive, and as they are played. */
export interface Feed {
  connection: Connection;
  pacer: Pacer;
}

export interface PlayState extends Omit<Viewing, "seat"> {
  display: Display | null;
  /** The move that can still be taken back. */
  moving: Offer | null;
  sending: boolean;
  online: boolean;
}

export const NOT_PLAYING: PlayState = {
  display: null,
  handOver: null,
  rivals: [],
  newSecrets: [],
  moving: null,
  sending: false,
  online: true,
};

const newest = ({ connection: { frame } }: Feed) => frame && tableFrame(frame);

export class Play {
  private state = NOT_PLAYING;
  private viewer: Feed | undefined;
  private readonly device = new SharedDevice();
  private readonly own = new OwnQuestions();
  private readonly closing = new AbortController();
  private readonly outbox = new Outbox(
    {
      send: (action, answer) => this.send(action, answer),
      walked: (piece) => {
        for (const { pacer } of this.feeds.values()) pacer.walked = piece;
      },
      changed: () => this.changed(),
    },
    this.closing.signal,
  );
  private readonly coverTimer = new CoverTimer(() => this.cover(), this.closing.signal);

  constructor(
    private readonly feeds: ReadonlyMap<Token, Feed>,
    private readonly changed: () => void,
  ) {}

  get hadRivals(): boolean {
    return this.device.hadRivals;
  }

  /** The token of the view on show. */
  get viewerToken(): Token {
    return this.viewer?.connection.token ?? null;
  }

  /** The token that the screen acts and speaks with: on a public turn, that of its player. */
  get playerToken(): Token {
    return this.player?.connection.token ?? null;
  }

  act = (action: string, answer?: string): void => {
    if (!this.state.sending) this.outbox.act(action, answer);
  };

  /** Acts on the player's private question. */
  answer = (action: string, answer?: string): void => {
    const { player, state } = this;
    const step = state.display?.own?.question?.step;
    if (step === undefined || player?.connection.pending) return;
    this.outbox.noteChoice();
    player?.connection.act({ step, action, answer });
  };

  /** Makes a move that can be taken back for a moment. */
  move = (offer: Offer): void => {
    const { display, sending } = this.state;
    if (display && !sending) this.outbox.startMove(offer, display);
  };

  takeBack = (): void => this.outbox.takeBack();

  /** Cuts short the scene that is playing. */
  skip = (): void => {
    for (const { pacer } of this.feeds.values()) pacer.skip();
  };

  /** The player whom the hand-over screen names has the device. */
  takeDevice = (): void => {
    if (!this.state.handOver) return;
    const { seat, step, offer, isRequested } = this.state.handOver;
    const feed = this.feedOf(seat);
    if (offer) feed?.pacer.catchUp();
    else feed?.pacer.showUnseen();
    this.device.uncover(seat, !isRequested);
    if (offer) feed?.connection.act({ step, action: offer.action });
    this.changed();
  };

  /** Brings up the hand-over screen, which is the only way to a seat's secrets. */
  askFor = (seat: number): void => {
    this.outbox.flush();
    this.device.request(seat);
    this.changed();
  };

  cover = (): void => {
    this.outbox.flush();
    this.device.cover();
    this.changed();
  };

  /** Another tab, or a pause, may come just before an action that made itself. */
  isNoNews({ error }: Refused): boolean {
    return this.outbox.wasAutomatic && ["stale", "paused"].includes(error);
  }

  close(): void {
    this.outbox.flush();
    this.closing.abort();
  }

  /** How things stand, given the feeds' latest. `seats` are the tokens of this device's players. */
  follow(seats: string[]): PlayState {
    const { seat, ...viewing } = this.chooseViewer(seats);
    if (this.viewer) this.viewer.pacer.unseen = null;
    let display = this.viewer?.pacer.display ?? null;
    if (display && seat === null && (display.busy || !viewing.handOver)) {
      display = withPublicTurn(display, viewing.rivals);
    }
    const connections = [...this.feeds.values()].map(({ connection }) => connection);
    const frames = connections.flatMap(({ frame }) => frame ?? []);
    const step = (this.viewer && newest(this.viewer)?.step) ?? Infinity;
    // The reply may reach the seat that acted before the view that is on show.
    const sending =
      connections.some(({ pending }) => pending) ||
      frames.some((frame) => tableFrame(frame).step > step);
    const online = connections.every((connection) => connection.online);
    const isUncovered = viewing.rivals.length > 0 && seat !== null;
    const isLeftOpen = isUncovered && !(display && isTimed(display.frame));
    this.coverTimer.keepRunning(isLeftOpen || Boolean(viewing.handOver?.isRequested));
    if (isUncovered && display?.scene?.isSecret === false) display = { ...display, scene: null };
    display &&= this.outbox.follow(display, sending, online);
    this.own.note(frames);
    display &&= this.withOwn(display, viewing.rivals.length > 0);
    this.state = { ...viewing, display, moving: this.outbox.moving, sending, online };
    return this.state;
  }

  private withOwn(display: Display, isShared: boolean): Display {
    const frame = this.playerOf(display)?.connection.frame ?? null;
    const question = this.own.follow(frame, display, isShared);
    return { ...display, own: { question, answers: frame?.own, verdict: this.own.verdict } };
  }

  private chooseViewer(seats: string[]): Viewing {
    const players = seats.flatMap((token) => this.feeds.get(token) ?? []);
    const onlooker = [...this.feeds.values()].find((feed) => !players.includes(feed));
    const viewing = this.device.viewing(
      players.map(newest),
      onlooker?.connection.frame ?? null,
      this.viewer === onlooker ? null : this.viewer?.pacer.display,
    );
    this.viewer = viewing.seat === null ? onlooker : this.feedOf(viewing.seat);
    return viewing;
  }

  private get player(): Feed | undefined {
    return this.playerOf(this.state.display);
  }

  private playerOf(display: Display | null): Feed | undefined {
    const seat = display?.player;
    return seat === undefined ? this.viewer : this.feedOf(seat);
  }

  private feedOf(seat: number): Feed | undefined {
    return [...this.feeds.values()].find(({ connection }) => connection.frame?.seat === seat);
  }

  private send(action: string, answer?: string): void {
    const { player, state } = this;
    if (!player || !state.display) return;
    this.device.noteAction(action);
    const step = state.display.frame.step + ownSteps(player.connection.frame);
    player.connection.act({ step, action, answer });
  }
}
