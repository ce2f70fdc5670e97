import type { Line } from "../api";
import type { Props, Shapes } from "./types";

/** The cards that move one of the other side's pieces. */
const SENDING = ["alarm", "hostage", "interrogation"];

/** What befalls a side concerns all of its players, and each has moved only with their own pieces. */
export function concerns(line: Line<Shapes>, { details, catalogue, player }: Props) {
  const role = details.roles[player ?? -1];
  if (!role) return undefined;
  const isVillain = role.side === "villain";
  if (line.kind === "capture") return isVillain ? "to" : undefined;
  if (line.kind === "card") return line.data.card === "smoke-bomb" && !isVillain ? "to" : undefined;
  if (line.kind !== "move" && line.kind !== "stay") return undefined;
  const { piece } = line.data;
  if (piece in catalogue.minions !== isVillain) return undefined;
  if (line.kind === "move" && SENDING.includes(line.data.by)) return "to";
  return isVillain || role.heroes.includes(piece) ? "by" : undefined;
}
