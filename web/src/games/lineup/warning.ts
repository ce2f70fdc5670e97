import { nameOf } from "../../app/words";
import type { LogLine } from "../../protocol";
import type { Props } from "./types";

const HARM: Record<string, string> = {
  "flat-tyre": "It costs you a roll.",
  "look-alike": "It adds a face to your next lineup.",
  detour: "It moved your pawn, and the new space gives you nothing.",
};

/** A card that a rival played on the viewer. */
export function warning({ frame, catalogue }: Props, { kind, data }: LogLine): string | undefined {
  if (kind !== "play" || frame.seat === null || data.rival !== frame.seat) return undefined;
  const card = String(data.card);
  const played = `${nameOf(frame, Number(data.seat))} played ${catalogue.cards[card]?.name} on you.`;
  return `${played} ${HARM[card] ?? ""}`;
}
