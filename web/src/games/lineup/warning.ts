import { nameOf } from "../../app/words";
import type { Line } from "../api";
import type { Props, Shapes } from "./types";

/** A card that a rival played on the viewer. */
export function warning({ frame, catalogue }: Props, line: Line<Shapes>): string | undefined {
  if (line.kind !== "play" || line.data.rival !== frame.seat) return undefined;
  const card = catalogue.cards[line.data.card];
  return `${nameOf(frame, line.data.seat)} played ${card?.name} on you. ${card?.harm}`;
}
