import { expect, test } from "vitest";
import type { Option } from "../protocol";
import { frameWith, seatsIn } from "../testing/frames";
import { addBot, leaveOutOpenSeats, move, removeOpenSeat, setOptionFor, vacate } from "./changes";

// Ann, Bob and Cy, after the host has turned their order round.
const seats = seatsIn([0], [1], [2]).toReversed();
const [ANN, BOB] = ["id0", "id1"];
const frame = frameWith({ seats });
const bobLeft = frameWith({
  seats: seats.map((card) => (card.id === BOB ? { ...card, name: "" } : card)),
});

test("a change finds its person where they sit now", () => {
  expect(vacate(ANN)(frame)).toEqual({ do: "remove", seat: 2 });
  expect(move(ANN, -1)(frame)).toEqual({ do: "arrange", seats: [0, 2, 1] });
  const option = { name: "easy", default: false } as Option;
  expect(setOptionFor(ANN, option, true)(frame)).toEqual({
    do: "arrange",
    options: { easy: [false, false, true] },
  });
});

test("it lapses if they have gone, or can go no further", () => {
  expect(vacate("gone")(frame)).toBeUndefined();
  expect(move(ANN, 1)(frame)).toBeUndefined();
});

test("an open seat is not removed once someone has taken it", () => {
  expect(removeOpenSeat(BOB)(bobLeft)).toEqual({ do: "arrange", seats: [0, 2] });
  expect(removeOpenSeat(BOB)(frame)).toBeUndefined();
  expect(leaveOutOpenSeats(frame)).toBeUndefined();
});

test("a bot takes an open seat before a new one", () => {
  expect(addBot(bobLeft)).toEqual({ do: "arrange", seats: [0, "normal", 2] });
  expect(addBot(frame)).toEqual({ do: "arrange", seats: [0, 1, 2, "normal"] });
});
