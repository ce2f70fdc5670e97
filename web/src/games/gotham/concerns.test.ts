import { expect, test } from "vitest";
import type { Line } from "../api";
import { concerns } from "./concerns";
import type { Props, Shapes } from "./types";

const roles = [
  { side: "villain", heroes: [] },
  { side: "heroes", heroes: ["batman"] },
  { side: "heroes", heroes: ["robin"] },
];
const catalogue = { minions: { "minion-1": "Minion 1" } };

test.each([
  ["move", { piece: "batman", by: "alarm" }, [undefined, "to", "to"]],
  ["move", { piece: "batman", by: "batwing" }, [undefined, "by", undefined]],
  ["move", { piece: "minion-1", by: "interrogation" }, ["to", undefined, undefined]],
  ["stay", { piece: "minion-1" }, ["by", undefined, undefined]],
  ["card", { card: "smoke-bomb" }, [undefined, "to", "to"]],
  ["capture", {}, ["to", undefined, undefined]],
])("%s %j concerns the seats as %j", (kind, data, expected) => {
  const to = (player: number) =>
    concerns(
      { kind, data } as Line<Shapes>,
      { details: { roles }, catalogue, player } as unknown as Props,
    );
  expect([0, 1, 2].map(to)).toEqual(expected);
});
