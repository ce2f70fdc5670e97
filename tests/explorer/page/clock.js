// The page's time stands still until the explorer moves it, however busy the machine is.
globalThis.explorer = {};
{
  const [realTimeout, realFrame] = [setTimeout, requestAnimationFrame];
  const MOST_ROUNDS = 8;
  const timers = new Map();
  const frames = new Map();
  let now = 1000;
  let lastId = 0;

  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  globalThis.setTimeout = (callback, ms = 0) => {
    timers.set(++lastId, { callback, at: now + ms });
    return lastId;
  };
  globalThis.requestAnimationFrame = (callback) => {
    frames.set(++lastId, { callback, at: now });
    return lastId;
  };
  globalThis.clearTimeout = (id) => timers.delete(id);
  globalThis.cancelAnimationFrame = (id) => frames.delete(id);

  // Only the wait before a new socket is left to chance.
  let dice = 1;
  Math.random = () => {
    dice = (dice * 16807) % 2147483647;
    return dice / 2147483647;
  };

  const nextTask = () => scheduler.postTask(() => {});

  /** Whether any of them was due. */
  const runDue = (waiting) => {
    const due = [...waiting].filter(([, { at }]) => at <= now).sort(([, a], [, b]) => a.at - b.at);
    for (const [id, { callback }] of due) {
      explorer.isInTimer = true;
      try {
        if (waiting.delete(id)) callback(now);
      } catch (error) {
        reportError(error);
      }
      explorer.isInTimer = false;
    }
    return due.length > 0;
  };

  /** Moves the clock on, and lets the page do whatever is due, and whatever that leads to. */
  explorer.passTime = async (ms) => {
    now += ms;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      await nextTask();
      if (!runDue(frames) && !runDue(timers)) return;
    }
  };
  explorer.realFrame = () => new Promise((resolve) => realFrame(resolve));
  explorer.realTimeout = (callback, ms) => realTimeout(callback, ms);
}
