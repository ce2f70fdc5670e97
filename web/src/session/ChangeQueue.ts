/** Sends changes to a table one at a time, each worked out from what the one before has left. */

import type { Command, Frame } from "../protocol";

/** Gives nothing if the change no longer applies, as when its player has left. */
export type Change = (frame: Frame) => Command | undefined;

interface Source {
  /** The last frame that a socket brought. */
  pushed(): Frame | undefined;
  fetch(): Promise<Frame>;
}

const UNKNOWN = "unknown";

const setupOf = ({ status, table, seats }: Frame) => JSON.stringify([status, table, seats]);

export class ChangeQueue {
  private last: Promise<unknown> = Promise.resolve();
  /** The set-up as the last change left it. */
  private replied: string | undefined;

  constructor(private readonly source: Source) {}

  add(change: Change, send: (command: Command) => Promise<Frame>): Promise<void> {
    const done = this.last.then(async () => {
      const command = change(await this.newest());
      if (command) this.replied = setupOf(await send(command));
    });
    // A refusal is for its own caller, and stops none of the changes behind it.
    this.last = done.catch(() => {});
    return done;
  }

  /** The table has changed in some other way, which the socket may not have brought yet. */
  expectNews(): void {
    this.replied = UNKNOWN;
  }

  /** A socket's frame that differs from the last reply may be older or newer, so the table is asked. */
  private async newest(): Promise<Frame> {
    const pushed = this.source.pushed();
    if (!pushed || (this.replied && this.replied !== setupOf(pushed))) return this.source.fetch();
    return pushed;
  }
}
