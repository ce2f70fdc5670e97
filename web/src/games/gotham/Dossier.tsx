/** One mission: whose it is, and its ten items with their buildings. */

import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import * as css from "./Dossier.module.css";
import { nameOf, namesOf } from "./lookup";
import { Item, Mark } from "./Tiles";
import type { Props } from "./types";

/** A mission's list, held against what the viewer knows to have been taken. */
export function Dossier({ table, mission }: { table: Props; mission: string }) {
  const { catalogue, view } = table;
  const about = catalogue.missions[mission];
  const alibis = view.shown.filter((item) => !catalogue.items[item]?.fits.includes(mission));
  const collected = mission === view.mission ? view.collected : null;
  return (
    <div class={css.dossier}>
      <p>
        <strong class={css.name}>{about?.name}</strong>{" "}
        {alibis.length > 0 ? (
          <span class={css.alibi}>
            {tr("Ruled out. Not on this list: {items}.", { items: namesOf(catalogue, alibis) })}
          </span>
        ) : (
          <small>{about?.plot}</small>
        )}
      </p>
      <ul class={css.list}>
        {about?.items.map((item) => {
          const carrier = Object.keys(view.backpacks).find((it) => view.backpacks[it] === item);
          const place = catalogue.items[item]?.place ?? "";
          return (
            <li key={item}>
              <span class={css.tile}>
                <Item table={table} id={item} named />
                {(collected ?? view.shown).includes(item) && (
                  <Mark yes label={collected ? tr("collected") : tr("seen")} />
                )}
              </span>
              <span class={classes(css.words, carrier && css.carried)}>
                <b>{nameOf(catalogue, item)}</b>{" "}
                {carrier
                  ? tr("With {minion}", { minion: nameOf(catalogue, carrier) })
                  : nameOf(catalogue, place)}
                {!carrier && <Sacks table={table} place={place} />}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** As on the board: a sack for each card that was taken from a building. */
function Sacks({ table: { view, art }, place }: { table: Props; place: string }) {
  const thefts = view.ledger.filter((theft) => theft.place === place);
  if (thefts.length === 0) return null;
  const label = tr("{count, plural, one {# card} other {# cards}} taken here", {
    count: thefts.length,
  });
  return (
    <span class={css.sacks} role="img" aria-label={label} title={label}>
      {thefts.map((_, nth) => (
        <img key={nth} src={art("loot")} alt="" />
      ))}
    </span>
  );
}

export function Ending({ view: { mission }, catalogue, art }: Props) {
  const about = catalogue.missions[mission ?? ""];
  if (!about) return null;
  return (
    <div class={css.ending}>
      <img src={art(`villain-${mission}`)} alt="" />
      <p>
        <span class="eyebrow">{tr("The Villain")}</span>
        <strong class={css.name}>{about.name}</strong>
        <small>{about.plot}</small>
      </p>
    </div>
  );
}
