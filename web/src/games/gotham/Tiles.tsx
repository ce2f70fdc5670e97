/** The small pictures that every part of the table is built from. `--tile` sets their size. */

import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import { Icon } from "../../ui/Icon";
import { nameOf } from "./lookup";
import * as css from "./Tiles.module.css";
import type { Props } from "./types";

type TileProps = { table: Props; id: string };

export function Token({ table, id, class: extra }: TileProps & { class?: string }) {
  return (
    <img class={classes(css.token, extra)} src={table.art(id)} alt={nameOf(table.catalogue, id)} />
  );
}

/** A tick or a cross at a tile's corner. */
export function Mark({ yes, label }: { yes: boolean; label: string }) {
  return (
    <span class={classes(css.mark, !yes && css.no)} role="img" aria-label={label}>
      <Icon name={yes ? "tick" : "close"} />
    </span>
  );
}

interface ItemProps {
  table: Props;
  /** Null for a card that is face down, and undefined for none. */
  id: string | null | undefined;
  /** Its name is written beside it. */
  named?: boolean;
}

export function Item({ table, id, named }: ItemProps) {
  if (id === undefined) return <span class={classes(css.item, css.empty)} />;
  const name = id ? nameOf(table.catalogue, id) : tr("A secret card");
  return (
    <img
      class={classes(css.item, !id && css.secret)}
      src={table.art(id ? `item-${id}` : "loot")}
      alt={named ? "" : name}
      title={name}
    />
  );
}

/** A villain's calling card, crossed out if they are `cleared`. */
export function Suspect({ table, id, cleared }: TileProps & { cleared?: boolean }) {
  return (
    <span class={classes(css.suspect, cleared && css.cleared)} data-suspect={id}>
      <img src={table.art(`villain-${id}`)} alt="" />
      {cleared && <Mark yes={false} label={tr("ruled out")} />}
    </span>
  );
}
