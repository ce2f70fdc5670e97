/** The Villain's two secret choices: what to take, and what to hide in smoke. */

import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import { classes } from "../../styles/classes";
import * as css from "./Decision.module.css";
import { HERRING, nameOf, offersOf } from "./lookup";
import { Item, Token } from "./Tiles";
import type { Props } from "./types";

export function secretChoices(offers: Offer[]): Offer[] {
  return ["take", "card:smoke-bomb", "reveal"].flatMap((verb) => offersOf(offers, verb));
}

export function Decision(table: Props) {
  const mayBluff = offersOf(table.offers, `take:${HERRING}`).length > 0;
  return (
    <div class={classes(css.decision, isDowntown(table) && css.above)}>
      {secretChoices(table.offers).map(({ action, label }) => (
        <button
          key={action}
          type="button"
          class={css.choice}
          data-action={action}
          onClick={() => table.act(action)}
        >
          <Prize table={table} action={action} />
          {action.startsWith("card:") ? <Hidden table={table} action={action} /> : <b>{label}</b>}
          {action === `take:${HERRING}` && <small>{tr("Only a bluff")}</small>}
          {action === "take:nothing" && !mayBluff && (
            <small>{tr("No red herring lies here")}</small>
          )}
        </button>
      ))}
    </div>
  );
}

/** Whether the mover is in the city's southern half, where the choices would hide it. */
function isDowntown({ layout, view }: Props): boolean {
  const here = layout.spaces[view.positions[view.mover ?? ""] ?? ""];
  return here !== undefined && here.y > layout.height / 2;
}

/** A Smoke Bomb, with the Minion and the loot that it would hide. */
function Hidden({ table, action }: { table: Props; action: string }) {
  const [, card = "", minion = ""] = action.split(":");
  return (
    <>
      <b>{nameOf(table.catalogue, card)}</b>
      <span class={css.hidden}>
        <Token table={table} id={minion} />
        <Item table={table} id={table.view.backpacks[minion]} />
      </span>
    </>
  );
}

function Prize({ table, action }: { table: Props; action: string }) {
  const [verb, subject = ""] = action.split(":");
  const { ledger, seized } = table.view;
  if (verb === "card") return <img class={css.smoke} src={table.art(`card-${subject}`)} alt="" />;
  const cards = verb === "take" ? [subject] : seized.map((line) => ledger[line]?.card ?? null);
  return (
    <span class={css.prizes}>
      {subject === "nothing" ? (
        <Item table={table} id={undefined} />
      ) : (
        cards.map((card, index) => (
          <Item key={index} table={table} id={card} named={verb === "take"} />
        ))
      )}
    </span>
  );
}
