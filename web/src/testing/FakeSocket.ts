import type { Act, Frame, Hello, Refused } from "../protocol";

/** A WebSocket whose other end is the test. */
export class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];

  readyState = 0;
  readonly sent: (Hello | Act)[] = [];
  onopen: (() => void) | null = null;
  onclose: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;

  constructor() {
    FakeSocket.all.push(this);
  }

  /** Lets all that wait connect, and returns those that are open, by their tokens. */
  static open(): Map<string | null, FakeSocket> {
    for (const socket of FakeSocket.all.filter(({ readyState }) => readyState === 0)) {
      socket.readyState = FakeSocket.OPEN;
      socket.onopen?.();
    }
    const open = FakeSocket.all.filter(({ readyState }) => readyState === FakeSocket.OPEN);
    return new Map(open.map((socket) => [(socket.sent[0] as Hello).token, socket]));
  }

  static of(token: string | null): FakeSocket {
    const socket = FakeSocket.open().get(token);
    if (!socket) throw new Error(`No socket is open for ${token}.`);
    return socket;
  }

  send(text: string): void {
    this.sent.push(JSON.parse(text));
  }

  close(): void {
    this.readyState = 3;
    this.onclose?.();
  }

  receive(message: Frame | Refused): void {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}
