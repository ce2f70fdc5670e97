import { expect, test, vi } from "vitest";
import { boardOf, cell } from "../board/testBoard";
import type { Offer } from "../protocol";
import { frameWith } from "../testing/frames";
import { toast } from "../ui/Toast";
import type { Table } from "./context";
import { tapSpace } from "./tap";

vi.mock("../ui/Toast", { spy: true });

/** A street from a to d, with a yard beside b. */
const layout = boardOf({
  a: cell(0, 0),
  b: cell(1, 0),
  c: cell(2, 0),
  d: cell(3, 0),
  yard: cell(1, 1),
});
const pieces = [
  ["minion", "a"],
  ["robin", "b"],
  ["batman", "d"],
  ["batgirl", "d"],
].map(([id, space]) => ({ id, space, name: id }));

function tap(space: string, offers: Offer[], more: Partial<Table["choice"]>) {
  const choice = { open: offers, targets: [], onPieces: [], preview: [], change: vi.fn(), ...more };
  const table = { display: { frame: frameWith(), pieces }, kit: { layout }, offers, choice };
  vi.mocked(toast).mockClear();
  tapSpace(table as unknown as Table, space);
  return { said: vi.mocked(toast).mock.lastCall?.[0], changed: choice.change };
}

test.each([
  ["d", "too far"],
  ["yard", "cannot end there"],
  ["a", "cannot end there"],
])("with two steps to go, %s is %s", (space, reason) => {
  const targets = [{ action: "move:c", label: "", space: "c", path: ["b", "c"] }];
  expect(tap(space, targets, { targets, piece: "minion" }).said).toContain(reason);
});

const onPieces = ["robin", "batman", "batgirl"].map((piece) => ({
  action: `hostage:${piece}`,
  label: "",
  piece,
}));

test("a tap on a piece that a card can be played on chooses it", () => {
  const { said, changed } = tap("b", onPieces, { onPieces, group: "Hostage" });
  expect(changed).toHaveBeenCalledWith({ action: "hostage:robin", piece: "robin" });
  expect(said).toBeUndefined();
});

test.each(["a", "d"])("a tap on %s, with none or two of them, says what is wanted", (space) => {
  expect(tap(space, onPieces, { onPieces, group: "Hostage" }).said).toContain(
    "Choose one of the pieces",
  );
});

test("a tap on a prize sends the piece that wins it, unless another was picked", () => {
  const passing = { action: "robin:c", label: "", space: "c", piece: "robin" };
  const winning = { ...passing, action: "minion:c", piece: "minion", wins: true };
  const [picks, taps] = [vi.fn(), vi.fn()];
  const choice = { targets: [passing], piece: "robin", pick: picks, tap: taps };
  tap("c", [passing, winning], { ...choice, isPiecePicked: false });
  expect([picks.mock.calls, taps.mock.calls]).toEqual([[[winning]], []]);
  tap("c", [passing, winning], { ...choice, isPiecePicked: true });
  expect([picks.mock.calls.length, taps.mock.calls]).toEqual([1, [["c"]]]);
});
