import { expect, test } from "vitest";
import type { LogLine } from "../../protocol";
import { type Display, entryOf, staticDisplay } from "../../session/display";
import { frameWith } from "../../testing/frames";
import { isPromptStale, lastSetback, linePlaying, newsBesidePrompt } from "./news";

const pieces = [{ id: "minion-3", space: "a1", picture: "", name: "", to_move: true }];

/** Seat 1 is to move Minion 3, and this is the last line. */
const after = (kind: string, data: LogLine["data"], more: Partial<Display> = {}): Display => ({
  ...staticDisplay(frameWith({ waiting_for: 1, pieces })),
  log: [entryOf({ kind, text: kind, data }, 1)],
  ...more,
});

test("while a move is played, it is told in the prompt’s place and not beside it", () => {
  const display = after("move", { seat: 0 }, { busy: true });
  expect(isPromptStale(display)).toBe(true);
  expect(linePlaying(display)?.line.text).toBe("move");
  expect(newsBesidePrompt(display)).toBeUndefined();
});

test("a scene keeps its line to itself", () => {
  const display = after("accusation", { seat: 0 }, { busy: true });
  const scene = { entry: entryOf({ kind: "", text: "", data: {} }, 1), frame: display.frame };
  expect(
    linePlaying({ ...display, scene: { ...scene, before: null, isSecret: false } }),
  ).toBeUndefined();
});

test("an answer that was given ahead leaves the prompt as it is", () => {
  const graded = (seat: number) => isPromptStale(after("graded", { seat }, { busy: true }));
  expect([graded(0), graded(1)]).toEqual([false, true]);
});

test.each([
  ["roll", { side: "heroes" }, false],
  ["suspect", { seat: 1 }, false],
  ["move", { piece: "minion-3" }, false],
  ["move", { piece: "minion-2" }, true],
  ["verdict", { seat: 0 }, true],
  ["notice", { seat: 1 }, true],
])("beside the prompt, %s %j is news: %s", (kind, data, isNews) => {
  expect(newsBesidePrompt(after(kind, data)) !== undefined).toBe(isNews);
});

test("what a rival did to the player is kept until they have moved", () => {
  const told = (...kinds: string[]) => {
    const log = kinds.map((kind) => entryOf({ kind, text: kind, data: {} }, 1));
    const concerns = ({ kind }: LogLine) => (({ alarm: "to", walk: "by" }) as const)[kind];
    return lastSetback(after("", {}, { log }), concerns)?.line.text;
  };
  expect([told("walk", "alarm", "roll"), told("alarm", "walk", "roll")]).toEqual([
    "alarm",
    undefined,
  ]);
});
