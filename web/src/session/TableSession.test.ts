import { afterEach, describe, expect, test, vi } from "vitest";
import { forgetTable, saveTokens, tokensOf } from "../device/tokens";
import { ignoreTapsFor } from "../input/gestures";
import type { Frame, PublicTurn } from "../protocol";
import { FakeSocket } from "../testing/FakeSocket";
import { frameWith, publicTurn } from "../testing/frames";
import { toast } from "../ui/Toast";
import { UNCOVERED_MS } from "./CoverTimer";
import { MOST_AUTOMATIC_IN_A_ROW, REACHING_MS, TAKE_BACK_MS } from "./Outbox";
import { TableSession } from "./TableSession";

vi.mock("../input/gestures", { spy: true });
vi.mock("../ui/Toast", { spy: true });

const [CODE, EARLIER] = ["ABCDEF", "GHJKLM"];
const GIVEN_AWAY = { error: "bad_token", message: "Cy gave Ann’s seat to another device." };
const connected = () => [...FakeSocket.open().keys()];
const sentBy = (token: string) => FakeSocket.of(token).sent.slice(1);
let session: TableSession;

function open(seats: string[], host: string | null = null, isTv = false) {
  saveTokens(CODE, { seats, host });
  session = new TableSession(CODE, isTv);
}

function tell(token: string | null, frame: Partial<Frame>, table: Partial<Frame["table"]> = {}) {
  FakeSocket.of(token).receive(frameWith({ whole: true, ...frame }, table));
}

/** Ann and Bob share the device, and it is Ann's turn. */
function share(changes: Partial<PublicTurn> = {}) {
  open(["ann", "bob"]);
  const turn = { waiting_for: 0, deciders: [0] };
  const sharing = { turns: [publicTurn(0, changes)], secrets_to_show: [] };
  tell("ann", { ...turn, seat: 0, legal: ["go"], may_hint: true });
  tell("bob", { ...turn, seat: 1 });
  tell(null, { ...turn, seat: null, sharing });
}

function uncover(seat: number) {
  session.play.askFor(seat);
  session.play.takeDevice();
}

function hide(hidden = true) {
  Object.assign(document, { hidden });
  document.dispatchEvent(new Event("visibilitychange"));
}

afterEach(() => {
  session.close();
  for (const code of [CODE, EARLIER]) forgetTable(code);
});

test("a host who has a seat needs one socket", () => {
  open(["ann"], "opener");
  tell("ann", { host: true });
  expect([connected(), session.value.hosting]).toEqual([["ann"], true]);
});

test("the opener's token hosts when no seat on the device does", () => {
  open(["bob"], "opener");
  tell("bob", { seat: 1 });
  tell("opener", { seat: null, host: true });
  expect(session.value).toMatchObject({ hosting: true, display: { frame: { seat: 1 } } });
  expect(session.bestToken).toBe("opener");
});

test("that token goes quietly once someone else is the host", () => {
  open(["bob"], "opener");
  tell("bob", { seat: 1 });
  FakeSocket.of("opener").receive(GIVEN_AWAY);
  expect([connected(), session.value.lostSeat]).toEqual([["bob"], null]);
});

test("a link may hold the token of a host with no seat", () => {
  open(["opener"]);
  tell("opener", { seat: null, host: true });
  expect(tokensOf(CODE)).toEqual({ seats: [], host: "opener" });
  tell("opener", { seat: null, host: true });
  expect(session.value).toMatchObject({ hosting: true, display: { frame: { seat: null } } });
});

test("a card that was drawn under cover is shown as its owner takes the device, and once", () => {
  share({ needs_secrets: true });
  session.moments = { card: { seconds: 2, secretForOthers: "never", Scene: () => null } };
  const log = [{ kind: "card", text: "", data: { seat: 0 } }];
  tell("ann", { whole: false, seat: 0, waiting_for: 0, legal: ["go"], log });
  expect(session.value.display).toMatchObject({ frame: { seat: null }, scene: null });
  vi.advanceTimersByTime(9000);
  session.play.takeDevice();
  expect(session.value.display?.scene?.entry.line).toEqual(log[0]);
  vi.advanceTimersByTime(2000);
  session.play.cover();
  uncover(0);
  expect(session.value.display).toMatchObject({ frame: { seat: 0 }, scene: null });
});

test("a TV uses none of its device's tokens, and takes none to a rematch", () => {
  saveTokens(EARLIER, { seats: ["bob"], host: null });
  open(["ann"], "opener", true);
  tell(null, { seat: null }, { earlier: [EARLIER] });
  expect(connected()).toEqual([null]);
});

test("a rematch's code brings the seats of any earlier table", () => {
  saveTokens(EARLIER, { seats: ["bob"], host: null });
  open([]);
  tell(null, { seat: null, status: "lobby" }, { earlier: ["NPQRST", EARLIER] });
  expect([connected(), session.value.display]).toEqual([["bob"], null]);
});

test("a seat that the rematch refuses is not tried for ever", () => {
  saveTokens(EARLIER, { seats: ["bob"], host: null });
  open([]);
  tell(null, { seat: null }, { earlier: [EARLIER] });
  FakeSocket.of("bob").receive(GIVEN_AWAY);
  tell(null, { seat: null }, { earlier: [EARLIER] });
  expect(connected()).toEqual([null]);
});

describe("a shared device", () => {
  const shownSeat = () => session.value.display?.frame.seat;

  test("plays a public turn on the spectator's view, with its player's token, and once", () => {
    share();
    expect(FakeSocket.of(null).sent).toMatchObject([{ shared: true }]);
    expect(session.value).toMatchObject({
      handOver: null,
      display: { player: 0, frame: { seat: null, legal: ["go"], may_hint: false } },
    });
    session.play.act("go");
    session.play.act("go");
    // The reply may reach the seat before the spectator.
    tell("ann", { step: 2 });
    session.play.act("go");
    expect([sentBy("ann"), sentBy("bob")]).toEqual([[{ step: 1, action: "go" }], []]);
  });

  test("starts a look with the tap that takes it, and never without", () => {
    share({ needs_secrets: true, offers: undefined, on_hand_over: { action: "look", label: "" } });
    vi.advanceTimersByTime(5000);
    expect([sentBy("ann"), shownSeat()]).toEqual([[], null]);
    session.play.takeDevice();
    expect([sentBy("ann"), shownSeat()]).toEqual([[{ step: 1, action: "look" }], 0]);
  });

  test("offers a judge's decision before the dropping of the appeal", () => {
    share();
    const sharing = { turns: [publicTurn(0), publicTurn(1)], secrets_to_show: [] };
    tell(null, { seat: null, waiting_for: 0, deciders: [1], sharing });
    expect(session.value.display?.player).toBe(1);
    tell(null, { seat: null, waiting_for: 0, deciders: [2], sharing });
    expect(session.value.display?.player).toBe(0);
    tell(null, { seat: null, host: true, legal: ["appeal:grant"], sharing });
    expect(session.value.display?.frame.legal).toEqual(["appeal:grant"]);
  });

  test("covers a secret that nobody has touched for a while", () => {
    share();
    uncover(1);
    vi.advanceTimersByTime(UNCOVERED_MS - 1);
    dispatchEvent(new Event("pointerdown"));
    vi.advanceTimersByTime(UNCOVERED_MS - 1);
    expect(shownSeat()).toBe(1);
    vi.advanceTimersByTime(1);
    expect(shownSeat()).toBeNull();
  });

  test("never has a public scene beside a secret, whichever socket brings it first", () => {
    share({ needs_secrets: true, offers: undefined });
    session.moments = { reveal: { seconds: 2, Scene: () => null } };
    session.play.takeDevice();
    session.play.act("go");
    const next = { whole: false, step: 2, log: [{ kind: "reveal", text: "", data: {} }] };
    tell("ann", { ...next, seat: 0 });
    expect(shownSeat()).toBeNull();
    tell(null, { ...next, seat: null });
    expect(session.value.display).toMatchObject({
      frame: { seat: null },
      scene: { isSecret: false },
    });
    uncover(0);
    expect(session.value.display).toMatchObject({ frame: { seat: 0 }, scene: null });
  });

  test("asks who is there before it shows a secret, and does not ask for ever", () => {
    share();
    session.play.askFor(1);
    expect([session.value.handOver?.seat, shownSeat()]).toEqual([1, null]);
    vi.advanceTimersByTime(UNCOVERED_MS);
    expect(session.value).toMatchObject({ handOver: null, display: { player: 0 } });
  });

  test("covers it as the page is hidden", () => {
    share();
    uncover(1);
    hide();
    hide(false);
    expect(shownSeat()).toBeNull();
  });

  test("forgets a lost seat and tells of it, and uncovers no other", () => {
    share();
    uncover(0);
    FakeSocket.of("ann").receive(GIVEN_AWAY);
    expect(tokensOf(CODE).seats).toEqual(["bob"]);
    expect([session.value.lostSeat, shownSeat()]).toEqual([GIVEN_AWAY.message, null]);
  });
});

describe("a move", () => {
  const to = (space: string) => ({ action: `move:${space}`, label: "", space, piece: "pawn" });
  const pawnAt = (space: string) => [{ id: "pawn", space, picture: "", name: "" }];
  const pawn = () => session.value.display?.pieces[0]?.space;
  const TURN = { legal: ["move:a2", "move:a3", "stay"], pieces: pawnAt("a1") };

  function setOff(more: Partial<Frame> = {}) {
    open(["ann"]);
    tell("ann", { ...TURN, ...more });
    session.play.move(to("a2"));
  }

  test("sets off at once, is sent in a moment, and is not walked twice", () => {
    setOff();
    vi.advanceTimersByTime(TAKE_BACK_MS - 1);
    expect([pawn(), sentBy("ann")]).toEqual(["a2", []]);
    vi.advanceTimersByTime(1);
    session.play.takeBack();
    expect([pawn(), sentBy("ann")]).toEqual(["a2", [{ step: 1, action: "move:a2" }]]);
    const log = [{ kind: "move", text: "", data: { piece: "pawn", path: ["a1", "a2"] } }];
    tell("ann", { whole: false, step: 2, log, pieces: pawnAt("a2") });
    expect(session.value.display).toMatchObject({ busy: false, frame: { step: 2 } });
  });

  test.each([
    ["taken back", () => session.play.takeBack(), []],
    ["changed", () => session.play.move(to("a3")), ["move:a3"]],
    ["replaced by another action", () => session.play.act("stay"), ["stay"]],
    ["stopped by a pause", () => tell("ann", { ...TURN, legal: [], paused: true }), []],
    ["overtaken by another tab", () => tell("ann", { ...TURN, step: 2 }), []],
  ])("can be %s", (_, meanwhile, actions) => {
    setOff();
    meanwhile();
    vi.advanceTimersByTime(2 * TAKE_BACK_MS);
    expect(sentBy("ann")).toEqual(actions.map((action) => ({ step: 1, action })));
    expect(pawn()).not.toBe("a2");
  });

  test("comes back if it is refused", () => {
    setOff();
    vi.advanceTimersByTime(TAKE_BACK_MS);
    FakeSocket.of("ann").receive({ error: "unavailable", message: "Try again." });
    expect(pawn()).toBe("a1");
  });

  test("does not wait for a page that is put away, nor past the turn timer", () => {
    setOff();
    hide();
    expect(sentBy("ann")).toHaveLength(1);
    session.close();
    setOff({ timer: 1 });
    vi.advanceTimersByTime(999);
    expect(sentBy("ann")).toHaveLength(1);
  });
});

describe("an action that makes itself", () => {
  const automatic = { action: "roll", seconds: 0.8 };
  const ROLL = { legal: ["roll"], offers: [{ action: "roll", label: "Roll" }], automatic };

  function comeUp() {
    open(["ann"]);
    tell("ann", ROLL);
  }

  test("has no button, waits its time, and is sent once however many frames come", () => {
    comeUp();
    vi.advanceTimersByTime(799);
    tell("ann", { ...ROLL, whole: false });
    expect([sentBy("ann"), session.value.display?.frame.offers]).toEqual([[], []]);
    vi.advanceTimersByTime(1);
    tell("ann", { ...ROLL, whole: false });
    vi.advanceTimersByTime(5000);
    expect(sentBy("ann")).toEqual([{ step: 1, action: "roll" }]);
  });

  test("goes with its player's token on a shared device, but not while another is looking", () => {
    share({ automatic });
    uncover(1);
    vi.advanceTimersByTime(5000);
    expect(sentBy("ann")).toEqual([]);
    session.play.cover();
    vi.advanceTimersByTime(800);
    expect(sentBy("ann")).toEqual([{ step: 1, action: "roll" }]);
  });

  test("shows its seconds running only while they do", () => {
    comeUp();
    expect(session.value.display?.impending).toEqual(automatic);
    hide();
    expect(session.value.display?.impending).toBeNull();
  });

  test.each([
    [0.8, []],
    [6, [[REACHING_MS]]],
  ])("after %s seconds, guards against a late tap only if it had a button", (seconds, calls) => {
    vi.mocked(ignoreTapsFor).mockClear();
    share({ automatic: { action: "go", seconds } });
    vi.advanceTimersByTime(6000);
    expect([sentBy("ann").length, vi.mocked(ignoreTapsFor).mock.calls]).toEqual([1, calls]);
  });

  test("waits for what came before it to be played", () => {
    open(["ann"]);
    tell("ann", {});
    tell("ann", { ...ROLL, whole: false, step: 2, log: [{ kind: "roll", text: "", data: {} }] });
    vi.advanceTimersByTime(1400);
    expect(sentBy("ann")).toEqual([]);
    vi.advanceTimersByTime(100);
    expect(sentBy("ann")).toHaveLength(1);
  });

  test.each([
    ["in a pause", () => tell("ann", { paused: true })],
    ["on a hidden page", () => hide()],
  ])("is not made %s", (_, meanwhile) => {
    comeUp();
    meanwhile();
    vi.advanceTimersByTime(5000);
    expect(sentBy("ann")).toEqual([]);
  });

  test("says nothing if another tab was first", () => {
    comeUp();
    vi.advanceTimersByTime(800);
    vi.mocked(toast).mockClear();
    FakeSocket.of("ann").receive({ error: "stale", message: "", frame: frameWith({ step: 2 }) });
    expect(toast).not.toHaveBeenCalled();
  });

  test("stops at a table that is left alone, until somebody decides", () => {
    open(["ann"]);
    const rollAt = (step: number) => {
      tell("ann", { ...ROLL, step });
      vi.advanceTimersByTime(800);
    };
    for (let step = 1; step <= 20; step++) rollAt(step);
    expect(sentBy("ann")).toHaveLength(MOST_AUTOMATIC_IN_A_ROW);
    expect(session.value.display?.frame.offers).toEqual(ROLL.offers);
    session.play.act("roll");
    rollAt(21);
    expect(sentBy("ann").at(-1)).toEqual({ step: 21, action: "roll" });
  });
});

test("a table that cannot be read keeps its seats for when it is restored", () => {
  open(["ann"]);
  FakeSocket.of("ann").receive({ error: "damaged", message: "It is damaged." });
  expect([session.value.missing, tokensOf(CODE).seats]).toEqual(["It is damaged.", ["ann"]]);
});
