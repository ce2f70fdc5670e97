/** The column beside the board, in one order throughout, with what a move needs at the top. */

import { counted } from "../../app/words";
import { Backpacks } from "./Backpacks";
import { Computer } from "./Computer";
import { Heading, ItemList } from "./Dossier";
import { Hand } from "./Hand";
import type { Props } from "./types";

export function Panel(table: Props) {
  const { seat, phase, mission } = table.view;
  const side = seat === null ? null : table.details.roles[seat]?.side;
  const hand = side && phase !== "mission" && phase !== "over" && (
    <Hand table={table} side={side} />
  );
  return (
    <div class="gotham-panel">
      {hand}
      {mission && <MissionCard table={table} mission={mission} />}
      <Backpacks {...table} />
      <Computer {...table} />
    </div>
  );
}

function MissionCard({ table, mission }: { table: Props; mission: string }) {
  const collected = table.view.collected ?? [];
  const wanted = table.catalogue.missions[mission]?.items.length;
  return (
    <section class="card gotham-dossier">
      <header>
        <h2>Secret mission</h2>
        <strong>
          {collected.length} of {wanted} collected
        </strong>
      </header>
      <Heading table={table} mission={mission}>
        {!table.frame.outcome && (
          <p class="gotham-caution">
            The Heroes have {counted(table.view.suspects.length, "suspect")}.
          </p>
        )}
      </Heading>
      <ItemList table={table} mission={mission} ticked={collected} tick="collected" />
    </section>
  );
}
