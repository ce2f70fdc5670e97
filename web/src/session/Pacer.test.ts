import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Frame, LogLine } from "../protocol";
import { frameWith } from "../testing/frames";
import { type Moments, Pacer } from "./Pacer";

const line = (kind: string, data = {}): LogLine => ({ kind, text: kind, data });
const pawnAt = (space: string) => [{ id: "pawn", space, picture: "", name: "" }];
const MOMENTS: Moments = { capture: { seconds: 3, Scene: () => null } };
const ROLL_MS = 650;

let pacer: Pacer;
const push = (step: number, log: LogLine[], more: Partial<Frame> = {}) =>
  pacer.push(frameWith({ step, log, ...more }), MOMENTS);
const shownStep = () => pacer.display?.frame.step;

beforeEach(() => {
  pacer = new Pacer(() => {});
  push(1, [line("roll")], { whole: true, pieces: pawnAt("a1") });
});

test("the first frame is shown at once, with its log as the past", () => {
  expect(pacer.display).toMatchObject({ busy: false, log: [{ at: null }] });
});

test("the old frame stays up while a roll is played, and then gives way", () => {
  push(2, [line("roll")]);
  vi.advanceTimersByTime(ROLL_MS - 1);
  expect([shownStep(), pacer.display?.busy]).toEqual([1, true]);
  vi.advanceTimersByTime(1);
  expect([shownStep(), pacer.display?.busy]).toEqual([2, false]);
});

test("chat holds nothing up", () => {
  push(2, [line("chat")]);
  expect(shownStep()).toBe(2);
});

test("a piece sets off along its path before the frame is shown", () => {
  push(2, [line("move", { piece: "pawn", path: ["a2", "a3"] })], { pieces: pawnAt("a3") });
  expect(pacer.display).toMatchObject({
    frame: { step: 1 },
    pieces: pawnAt("a3"),
    travel: { path: ["a2", "a3"] },
  });
});

test("frames that pile up are played faster, in order", () => {
  for (const step of [2, 3, 4]) push(step, [line("roll", { step })]);
  const start = performance.now();
  vi.runAllTimers();
  expect(performance.now() - start).toBeLessThan(3 * ROLL_MS);
  expect(pacer.display?.log.map((entry) => entry.line.data.step)).toEqual([undefined, 2, 3, 4]);
});

test("with too many waiting, it catches up", () => {
  for (let step = 2; step <= 8; step++) push(step, [line("roll")]);
  expect(shownStep()).toBeGreaterThan(1);
});

test("a hidden tab plays nothing", () => {
  Object.assign(document, { hidden: true });
  push(2, [line("roll")]);
  expect(shownStep()).toBe(2);
});

test("a new socket's whole frame drops what was waiting", () => {
  push(2, [line("capture")]);
  push(9, [], { whole: true });
  vi.runAllTimers();
  expect(pacer.display).toMatchObject({ frame: { step: 9 }, scene: null, log: [] });
});

test("the log is bounded", () => {
  push(2, Array(400).fill(line("chat")));
  expect(pacer.display?.log).toHaveLength(300);
});

describe("a scene", () => {
  beforeEach(() => push(2, [line("capture")]));

  test("has the frames before and after it, and lasts its time", () => {
    vi.advanceTimersByTime(2999);
    expect(pacer.display?.scene).toMatchObject({ before: { step: 1 }, frame: { step: 2 } });
    vi.advanceTimersByTime(1);
    expect([pacer.display?.scene, shownStep()]).toEqual([null, 2]);
  });

  test("can be skipped", () => {
    pacer.skip();
    expect([pacer.display?.scene, shownStep()]).toEqual([null, 2]);
  });

  test("takes no time from the viewer's own look", () => {
    push(3, [], { countdown: 5, waiting_for: 0 });
    expect([pacer.display?.scene, shownStep()]).toEqual([null, 3]);
  });

  test("is not cut short by someone else's", () => {
    push(3, [], { countdown: 5, waiting_for: 1 });
    expect(shownStep()).toBe(1);
  });
});

describe("a scene with a secret", () => {
  const Scene = () => null;
  const SECRETS: Moments = {
    card: { seconds: 2, secretForOthers: "never", Scene },
    clue: { seconds: 2, secretForOthers: "face down", Scene },
  };
  const comes = (kind: string, seat: number, more: Partial<Frame> = {}) =>
    pacer.push(frameWith({ step: 2, log: [line(kind, { seat })], ...more }), SECRETS);
  const onShow = () => pacer.display?.scene?.entry.line.kind;

  test.each([100, 9000])("has its whole time, for an owner who looks %i ms later", (ms) => {
    comes("card", 0, { legal: ["end"] });
    vi.advanceTimersByTime(ms);
    pacer.showUnseen();
    vi.advanceTimersByTime(1999);
    expect([onShow(), shownStep(), pacer.display?.log.length]).toEqual(["card", 2, 2]);
    vi.advanceTimersByTime(1);
    expect(onShow()).toBeUndefined();
  });

  test("stays while its owner has nothing to do, until the table moves on", () => {
    comes("clue", 0);
    pacer.showUnseen();
    vi.advanceTimersByTime(9000);
    expect(onShow()).toBe("clue");
    push(3, []);
    expect(onShow()).toBeUndefined();
  });

  test("takes no time from a look", () => {
    comes("card", 0, { countdown: 3, waiting_for: 0 });
    pacer.showUnseen();
    expect(onShow()).toBeUndefined();
  });

  test("is played for others once, or never", () => {
    comes("card", 1);
    expect(onShow()).toBeUndefined();
    comes("clue", 1);
    expect(onShow()).toBe("clue");
    pacer.showUnseen();
    expect(onShow()).toBeUndefined();
  });
});
