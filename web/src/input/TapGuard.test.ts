import { beforeEach, describe, expect, test } from "vitest";
import { type Gesture, GUARD_MS, TapGuard } from "./TapGuard";

const [upper, lower, added] = [{}, {}, {}];
const row = (top: number) => ({ left: 0, right: 100, top, bottom: top + 40 });
const screen = new Map([
  [upper, { meaning: "Drop", box: row(0) }],
  [lower, { meaning: "Drop", box: row(50) }],
]);
const [ON_UPPER, ON_LOWER] = [20, 70].map((y) => ({ x: 50, y }));

let guard: TapGuard<object>;
const admits = (control: object, at: number, aim?: Gesture<object>["aim"], meaning = "Drop") =>
  guard.admits({ control, at, aim, meaning });

beforeEach(() => {
  guard = new TapGuard();
});

test("the first gesture on a page is admitted", () => {
  expect(admits(upper, 0, ON_UPPER)).toBe(true);
});

test("a button that went by itself leaves a longer pause, which a new screen does not cut short", () => {
  guard.refuseUntil(1000);
  guard.record(100, null, new Map());
  expect([admits(added, 999, ON_UPPER), admits(added, 1000, ON_UPPER)]).toEqual([false, true]);
});

describe("just after a gesture", () => {
  beforeEach(() => guard.record(0, upper, screen));

  test.each([ON_UPPER, "focus", undefined] as const)("aimed at %o", (aim) => {
    expect(admits(upper, 100, aim)).toBe(true);
    expect(admits(added, 100, aim)).toBe(false);
    expect(admits(upper, 100, aim, "Keep")).toBe(false);
  });

  test("a control that slid under the finger is refused, and one that stood still is not", () => {
    expect(admits(lower, 100, ON_UPPER)).toBe(false);
    expect(admits(lower, 100, ON_LOWER)).toBe(true);
  });

  test("the same control may be followed to where it went", () => {
    expect(admits(upper, 100, ON_LOWER)).toBe(true);
  });

  test("a key is refused where the page put the focus, but not where the person did", () => {
    expect(admits(lower, 100, "focus")).toBe(false);
    guard.navigated();
    expect(admits(lower, 200, "focus")).toBe(true);
    guard.record(200, lower, screen);
    expect(admits(upper, 300, "focus")).toBe(false);
  });

  test("a screen reader may click any control that has not changed", () => {
    expect(admits(lower, 100)).toBe(true);
  });

  test("the wait ends on time, however many taps were refused", () => {
    const times = [100, 300, GUARD_MS - 1, GUARD_MS];
    expect(times.map((at) => admits(added, at, ON_UPPER))).toEqual([false, false, false, true]);
  });
});

describe("a locked control", () => {
  beforeEach(() => guard.lock(added, 5000));

  test("waits from its arrival, with no gesture before it", () => {
    expect(guard.isLocked(added, 5000 + GUARD_MS - 1)).toBe(true);
    expect(admits(added, 5000 + GUARD_MS)).toBe(true);
  });

  test("refuses a tap that was made before it arrived and delivered after", () => {
    expect(admits(added, 4900)).toBe(false);
  });

  test("stays locked for as long as it is hammered", () => {
    expect([5300, 5600, 5900, 6200].some((at) => admits(added, at))).toBe(false);
    expect(admits(added, 6200 + GUARD_MS)).toBe(true);
  });

  test("locks no other", () => {
    expect(admits(upper, 5100)).toBe(true);
  });
});

test("a control that lay under the one that was tapped takes no second tap there", () => {
  const [banner, beneath] = [{}, {}];
  const square = (right: number) => ({ meaning: "", box: { left: 0, top: 0, right, bottom: 50 } });
  const screen = new Map([
    [banner, square(50)],
    [beneath, square(200)],
  ]);
  const covered = new TapGuard<object>();
  covered.record(0, banner, screen, { x: 20, y: 20 });
  const tap = (at: number, x: number) =>
    covered.admits({ at, control: beneath, meaning: "", aim: { x, y: 20 } });
  expect([tap(150, 24), tap(150, 120), tap(GUARD_MS, 24)]).toEqual([false, true, true]);
});
