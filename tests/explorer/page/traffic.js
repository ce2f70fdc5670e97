// Counts what the page has sent and received, to tell when nothing is on its way any more.
{
  const RECHECK_MS = 25;
  const sockets = new Set();
  let underWay = 0;
  let hasFetched = false;
  let wake = () => {};

  /** The actions that the page has sent as some time ran out, and not in answer to anything. */
  explorer.sentByTimers = [];

  /** A reply to what a timer sends must come at the same time of the page, however fast it is. */
  let held = null;
  explorer.holdingMessages = async (work) => {
    const deliveries = [];
    held = deliveries;
    explorer.awaitsReply = false;
    await work();
    held = null;
    for (const deliver of deliveries) deliver();
  };

  const counted = (request) =>
    function (...given) {
      underWay++;
      return request.apply(this, given).finally(() => {
        underWay--;
        hasFetched = true;
        wake();
      });
    };
  globalThis.fetch = counted(fetch);
  Response.prototype.json = counted(Response.prototype.json);

  globalThis.WebSocket = class extends WebSocket {
    #counts = { sent: 0, received: 0, isOpening: true };

    constructor(...given) {
      super(...given);
      const on = (kind, note) =>
        this.addEventListener(kind, () => {
          note();
          wake();
        });
      sockets.add(this.#counts);
      explorer.awaitsReply = true;
      this.addEventListener("message", (event) => {
        if (!held) return;
        event.stopImmediatePropagation();
        held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
      on("open", () => (this.#counts.isOpening = false));
      on("message", () => this.#counts.received++);
      on("close", () => sockets.delete(this.#counts));
    }

    send(message) {
      this.#counts.sent++;
      explorer.awaitsReply = true;
      if (explorer.isInTimer) explorer.sentByTimers.push(JSON.parse(message).action);
      super.send(message);
    }

    close(...given) {
      sockets.delete(this.#counts);
      super.close(...given);
    }
  };

  const news = () =>
    new Promise((resolve) => {
      wake = resolve;
      explorer.realTimeout(resolve, RECHECK_MS);
    });

  const agreesWith = (relayed) => {
    const own = [...sockets].map((it) => (it.isOpening ? "opening" : `${it.sent}/${it.received}`));
    return `${own.sort()}` === `${relayed.toSorted()}`;
  };

  /**
   * Whether the page has dealt with all that was sent to it, and has asked for nothing since the
   * last call. `relayed` has "sent/received" for each socket, as counted outside the browser.
   */
  explorer.isCalm = async (relayed) => {
    await explorer.passTime(0);
    if (!agreesWith(relayed) || explorer.isLoading()) {
      await news();
      await explorer.passTime(0);
    }
    while (underWay > 0) {
      await news();
      await explorer.passTime(0);
    }
    const isCalm = !hasFetched && agreesWith(relayed) && !explorer.isLoading();
    hasFetched = false;
    return isCalm;
  };
}
