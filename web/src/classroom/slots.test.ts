import { expect, test } from "vitest";
import { inArrivalOrder, type Slot } from "./slots";

function after(...polls: string[]): string {
  const step = (slots: Slot<{ id: string }>[], ids: string) =>
    inArrivalOrder(
      slots,
      [...ids].map((id) => ({ id })),
    );
  return polls
    .reduce(step, [])
    .map(({ item, gone }) => (gone ? "_" : item.id))
    .join("");
}

test("a new card goes below the old ones, whatever the server's order", () => {
  expect(after("c", "ac", "abc")).toBe("cab");
});

test("no card takes the place of one that has gone, not even its like", () => {
  expect(after("ab", "bc")).toBe("_bc");
  expect(after("ab", "b", "ab")).toBe("_ba");
});
