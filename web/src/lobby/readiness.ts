/** What the lobby says of its seats, which is what would hold if the game started now. */

import { isAway } from "../app/seats";
import { tr } from "../i18n/translate";
import type { Frame, GameInfo } from "../protocol";

type Seating = Pick<GameInfo, "least" | "roles">;

/** By seat. Open seats are left out as the game starts, so they have none. */
export function rolesAtStart({ seats }: Frame, { roles }: Seating): string[] {
  const filled = seats.filter((card) => card.name);
  const dealt = roles[filled.length];
  if (!dealt) return seats.map((card) => card.role ?? "");
  return seats.map((card) => dealt[filled.indexOf(card)] ?? "");
}

export function readiness({ seats }: Frame, { least }: Seating): string {
  const filled = seats.filter((card) => card.name).length;
  const lacking = least - filled;
  const names = seats.filter(isAway).map((card) => card.name);
  if (lacking > 0)
    return tr(
      "Waiting for {lacking, plural, one {# more} other {# more}}: add a player or a bot.",
      { lacking },
    );
  if (names.length > 0)
    return tr("{count, plural, one {{names} is not here yet.} other {{names} are not here yet.}}", {
      names,
      count: names.length,
    });
  return tr("{filled, plural, one {# player is} other {# players are}} ready.", { filled });
}
