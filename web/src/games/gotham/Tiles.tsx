/** The small pictures that every part of the table is built from. */

import { nameOf } from "./lookup";
import type { Props } from "./types";

type TileProps = { table: Props; id: string };

export function Token({ table, id }: TileProps) {
  return <img class="gotham-token" src={table.art(id)} alt={nameOf(table.catalogue, id)} />;
}

/** A tick or a cross at a tile's corner. */
export function Mark({ yes, label }: { yes: boolean; label: string }) {
  return (
    <span class={`gotham-mark ${yes ? "yes" : "no"}`} role="img" aria-label={label}>
      {yes ? "✓" : "✕"}
    </span>
  );
}

/** An item card, face down if `id` is null. `named` says that its name is written beside it. */
export function Item({ table, id, named }: { table: Props; id: string | null; named?: boolean }) {
  const name = id ? nameOf(table.catalogue, id) : "A secret card";
  return (
    <img
      class={id ? "gotham-item" : "gotham-item secret"}
      src={table.art(id ? `item-${id}` : "loot")}
      alt={named ? "" : name}
      title={name}
    />
  );
}

/** A villain's calling card over their name, crossed out if they are `cleared`. */
export function Suspect({ table, id, cleared }: TileProps & { cleared?: boolean }) {
  return (
    <span class={cleared ? "gotham-suspect cleared" : "gotham-suspect"}>
      <img src={table.art(`villain-${id}`)} alt="" />
      <span>{nameOf(table.catalogue, id)}</span>
      {cleared && <Mark yes={false} label="ruled out" />}
    </span>
  );
}
