/** Where a piece has reason to go, from what everyone at the table can see. */

import { counted } from "../../app/words";
import type { Offer } from "../../protocol";
import { distance, offset } from "./grid";
import { ownPlayer, seatName, shortened } from "./lookup";
import type { Props } from "./types";

export type Mover = "detective" | "henchman";

export interface Lead {
  space: string;
  /** For a signpost. */
  name: string;
  /** What the signpost says before the distance, where the name could be mistaken. */
  which?: string;
  /** For a sentence. */
  goal: string;
}

export function leadsOf(table: Props, mover: Mover): Lead[] {
  const { view, catalogue } = table;
  const { grid, landmarks, stations, traits } = catalogue;
  const me = ownPlayer(view);
  const from = me?.[mover];
  if (!me || !from) return [];
  const at = (landmark: string, name: string) => {
    const space = landmarks[landmark]?.space;
    return space ? [{ space, name, goal: `the ${name.toLowerCase()}` }] : [];
  };
  const isNew = (trait: string) => !me.seen.includes(trait);

  if (mover === "henchman") {
    return Object.entries(view.lying).flatMap(([trait, landmark]) =>
      isNew(trait) ? at(landmark, "Clue") : [],
    );
  }
  if (me.hideout) return at(me.hideout, "Hideout");
  if (view.part === 2 || !Object.keys(traits).some(isNew)) {
    return stations
      .toSorted((a, b) => distance(grid, from, a) - distance(grid, from, b))
      .slice(0, 1)
      .map((space) => ({ space, name: "Police", which: "nearest", goal: "a Police Station" }));
  }
  return view.players.flatMap(({ henchman, carries }, seat) =>
    henchman && carries.some(isNew)
      ? [
          {
            space: henchman,
            name: `${shortened(seatName(table, seat))}’s`,
            which: "henchman",
            goal: `${seatName(table, seat)}’s henchman`,
          },
        ]
      : [],
  );
}

/** For each lead of the piece that these moves are for, the one that ends nearest to it. */
export function suggest(table: Props, moves: Offer[]): Map<string, string> {
  const { grid } = table.catalogue;
  const reasons = new Map<string, string>();
  if (table.view.phase !== "move") return reasons;
  const mover = moves[0]?.action.startsWith("henchman") ? "henchman" : "detective";
  for (const { space: target, goal } of leadsOf(table, mover)) {
    const left = ({ space }: Offer) => distance(grid, space ?? "", target);
    const askew = ({ space }: Offer) =>
      Math.hypot(...Object.values(offset(grid, space ?? "", target)));
    const [best] = moves.toSorted((a, b) => left(a) - left(b) || askew(a) - askew(b));
    if (!best || target === ownPlayer(table.view)?.[mover]) continue;
    const reason = left(best)
      ? `Towards ${goal}: ${counted(left(best), "step")} left.`
      : `To ${goal}.`;
    reasons.set(best.action, [reasons.get(best.action), reason].filter(Boolean).join(" "));
  }
  return reasons;
}
