import { expect, test } from "vitest";
import type { SeatCard } from "../protocol";
import { frameWith, seatsIn } from "../testing/frames";
import { readiness, rolesAtStart } from "./readiness";

const GAME = { least: 2, roles: { 2: ["Villain", "Heroes"], 3: ["Villain", "Batman", "Robin"] } };
const [OPEN, HERE, AWAY, BOT] = [{ name: "" }, { connected: true }, {}, { bot: "easy" }];

function lobby(...cards: Partial<SeatCard>[]) {
  const seats = seatsIn([0], [1], [2]);
  return frameWith({
    seats: seats.map((card, n) => ({ ...card, role: GAME.roles[3][n], ...cards[n] })),
  });
}

test("roles are those of the game that would start now", () => {
  expect(rolesAtStart(lobby(HERE, HERE, OPEN), GAME)).toEqual(["Villain", "Heroes", ""]);
  expect(rolesAtStart(lobby(OPEN, HERE, BOT), GAME)).toEqual(["", "Villain", "Heroes"]);
});

test("while too few are seated to start, each seat has its own role", () => {
  expect(rolesAtStart(lobby(HERE, OPEN, OPEN), GAME)).toEqual(GAME.roles[3]);
});

test("nobody is called ready while someone is away", () => {
  expect(readiness(lobby(HERE, AWAY, BOT), GAME)).toBe("Bob is not here yet.");
  expect(readiness(lobby(HERE, OPEN, BOT), GAME)).toBe("2 players are ready.");
});
