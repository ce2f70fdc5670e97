import { afterEach, expect, test } from "vitest";
import { forgetTable, saveTokens, tokensOf } from "../device/tokens";
import type { Frame } from "../protocol";
import { FakeSocket } from "../testing/FakeSocket";
import { frameWith } from "../testing/frames";
import { TableSession } from "./TableSession";

const [CODE, EARLIER] = ["ABCDEF", "GHJKLM"];
const GIVEN_AWAY = { error: "bad_token", message: "Cy gave Ann’s seat to another device." };
const connected = () => [...FakeSocket.open().keys()];
let session: TableSession;

function open(seats: string[], host: string | null = null, isTv = false) {
  saveTokens(CODE, { seats, host });
  session = new TableSession(CODE, isTv);
}

function tell(token: string | null, frame: Partial<Frame>, table: Partial<Frame["table"]> = {}) {
  FakeSocket.of(token).receive(frameWith({ whole: true, ...frame }, table));
}

/** Ann and Bob share the device, and it is Ann's turn. */
function share() {
  open(["ann", "bob"]);
  const turn = { waiting_for: 0, deciders: [0] };
  tell("ann", { ...turn, seat: 0, legal: ["roll"] });
  tell("bob", { ...turn, seat: 1 });
  tell(null, { ...turn, seat: null });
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

test("a shared device acts for its holder alone, and once for each step", () => {
  share();
  expect(session.value).toMatchObject({ handOver: 0, display: { frame: { seat: null } } });
  session.reveal();
  session.act("roll");
  session.act("roll");
  expect(FakeSocket.of("ann").sent.slice(1)).toEqual([{ step: 1, action: "roll" }]);
  expect(FakeSocket.of("bob").sent).toHaveLength(1);
});

test("a lost seat is forgotten and told of, and uncovers no other", () => {
  share();
  session.reveal();
  FakeSocket.of("ann").receive(GIVEN_AWAY);
  expect(tokensOf(CODE).seats).toEqual(["bob"]);
  expect(session.value).toMatchObject({
    lostSeat: GIVEN_AWAY.message,
    handOver: 1,
    display: { frame: { seat: null } },
  });
});

test("a table that cannot be read keeps its seats for when it is restored", () => {
  open(["ann"]);
  FakeSocket.of("ann").receive({ error: "damaged", message: "It is damaged." });
  expect([session.value.missing, tokensOf(CODE).seats]).toEqual(["It is damaged.", ["ann"]]);
});
