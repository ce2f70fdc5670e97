/** The case at length: the villains' lists, what each clue proved, the thefts and the cards. */

import { useEffect } from "preact/hooks";
import { Store } from "../../app/store";
import { tr } from "../../i18n/translate";
import * as css from "./Details.module.css";
import { Gallery } from "./Gallery";
import { Ledger } from "./Ledger";
import { foeOf, nameOf } from "./lookup";
import { Item } from "./Tiles";
import type { Props } from "./types";
import { whyNoClue } from "./whyNoClue";

/** The suspect whose picture was tapped to open the case, if one was. */
export const tappedSuspect = new Store<string | undefined>(undefined);

export function Details(table: Props) {
  useEffect(() => () => tappedSuspect.set(undefined), []);
  const { view, catalogue } = table;
  const count = view.suspects.length;
  const total = catalogue.missions[view.mission ?? ""]?.items.length;
  return (
    <div class={css.details}>
      <section class="stack">
        <h3>
          {view.collected && total
            ? tr(
                "{count, plural, one {# suspect} other {# suspects}}, and {collected} of {total} collected",
                { count, collected: view.collected.length, total },
              )
            : tr("{count, plural, one {# suspect} other {# suspects}}", { count })}
        </h3>
        <Gallery table={table} first={tappedSuspect.value} />
      </section>
      <div class="stack">
        <Clues {...table} />
        <Ledger {...table} />
        <Cards {...table} />
      </div>
    </div>
  );
}

function Clues(table: Props) {
  const { view, catalogue } = table;
  const missions = Object.keys(catalogue.missions);
  return (
    <section>
      <h3>{tr("Clues")}</h3>
      {view.shown.length === 0 && <p class="soft">{whyNoClue(view.ledger)}</p>}
      <ul>
        {view.shown.toReversed().map((item) => {
          const cleared = missions.filter((id) => !catalogue.items[item]?.fits.includes(id));
          return (
            <li key={item} class={css.line}>
              <Item table={table} id={item} named />
              <p>
                <b>{nameOf(catalogue, item)}</b>
                {cleared.length > 0
                  ? tr("Rules out {foes}", { foes: cleared.map((id) => foeOf(catalogue, id)) })
                  : tr("Fits them all")}
              </p>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Cards({ view, details, catalogue, art }: Props) {
  const side = details.roles[view.seat ?? -1]?.side;
  if (!side || !view.hand) return null;
  const { deck, played } = view.sides[side];
  return (
    <section>
      <h3>{tr("Cards")}</h3>
      <p class="soft">
        {played ? tr("One was played this round.") : tr("Play one a round.")}{" "}
        {tr("{count, plural, one {# card} other {# cards}} to draw.", { count: deck })}
      </p>
      <ul>
        {[...new Set(view.hand)].map((card) => (
          <li key={card} class={css.line}>
            <img class={css.card} src={art(`card-${card}`)} alt="" />
            <p>
              <b>{nameOf(catalogue, card)}</b>
              {catalogue.cards[card]?.text}
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
