/** Where a piece has reason to go, from what everyone at the table can see. */

import { distance } from "./grid";
import { ownPlayer, seatName, shortened } from "./lookup";
import type { Props } from "./types";

export type Mover = "detective" | "henchman";

export interface Lead {
  space: string;
  name: string;
}

export function leadsOf(table: Props, mover: Mover): Lead[] {
  const { view, catalogue } = table;
  const { grid, landmarks, stations, traits } = catalogue;
  const me = ownPlayer(view);
  const from = me?.[mover];
  if (!me || !from) return [];
  const at = (landmark: string, name: string) => {
    const space = landmarks[landmark]?.space;
    return space ? [{ space, name }] : [];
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
      .map((space) => ({ space, name: "Police" }));
  }
  return view.players.flatMap(({ henchman, carries }, seat) =>
    henchman && carries.some(isNew)
      ? [{ space: henchman, name: shortened(seatName(table, seat)) }]
      : [],
  );
}
