/** One mission: whose it is, and its ten items with their buildings. */

import type { ComponentChildren } from "preact";
import { nameOf, namesOf } from "./lookup";
import { Item, Mark } from "./Tiles";
import type { Props } from "./types";

interface DossierProps {
  table: Props;
  mission: string;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** A mission's public list, held against the items that the Heroes have seen. */
export function Dossier({ table, mission, children }: DossierProps) {
  const { catalogue, view } = table;
  const alibis = view.shown.filter((item) => !catalogue.items[item]?.fits.includes(mission));
  return (
    <div class="gotham-dossier">
      <Heading table={table} mission={mission} />
      {alibis.length > 0 && (
        <p class="gotham-alibi">Ruled out. Not on this list: {namesOf(catalogue, alibis)}.</p>
      )}
      {children}
      <ItemList table={table} mission={mission} ticked={view.shown} tick="seen" />
    </div>
  );
}

export function Heading({ table, mission, children }: DossierProps) {
  const about = table.catalogue.missions[mission];
  return (
    <div class="gotham-heading">
      <img src={table.art(`villain-${mission}`)} alt="" />
      <div>
        <h3>{about?.name}</h3>
        <p>{about?.plot}</p>
        {children}
      </div>
    </div>
  );
}

interface ListProps {
  table: Props;
  mission: string;
  ticked: string[];
  /** What a tick means. */
  tick: string;
}

export function ItemList({ table, mission, ticked, tick }: ListProps) {
  const { catalogue, view } = table;
  return (
    <ul class="gotham-list">
      {catalogue.missions[mission]?.items.map((item) => {
        const done = ticked.includes(item);
        const carrier = Object.keys(view.backpacks).find((each) => view.backpacks[each] === item);
        const where = carrier
          ? `With ${nameOf(catalogue, carrier)}`
          : nameOf(catalogue, catalogue.items[item]?.place ?? "");
        return (
          <li key={item} class={done ? "done" : carrier && "carried"}>
            <Item table={table} id={item} named />
            <span>
              <b>{nameOf(catalogue, item)}</b>
              <small>{where}</small>
            </span>
            {done && <Mark yes label={tick} />}
          </li>
        );
      })}
    </ul>
  );
}
