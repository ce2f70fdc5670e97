/** The Villain's two secret choices: what to take, and what to hide in smoke. */

import type { Offer } from "../../protocol";
import { HERRING, offersOf } from "./lookup";
import { Item } from "./Tiles";
import type { Props } from "./types";

export function secretChoices(offers: Offer[]): Offer[] {
  return ["take", "card:smoke-bomb", "reveal"].flatMap((verb) => offersOf(offers, verb));
}

export function Decision(table: Props) {
  return (
    <div class="card gotham-decision">
      {secretChoices(table.offers).map(({ action, label }) => (
        <button
          key={action}
          type="button"
          class="gotham-choice"
          data-action={action}
          onClick={() => table.act(action)}
        >
          <Prize table={table} action={action} />
          <b>{label}</b>
          {action === `take:${HERRING}` && <small>Only a bluff</small>}
        </button>
      ))}
    </div>
  );
}

function Prize({ table, action }: { table: Props; action: string }) {
  const [verb, subject = ""] = action.split(":");
  const { ledger, seized } = table.view;
  if (verb === "card")
    return <img class="gotham-smoke" src={table.art(`card-${subject}`)} alt="" />;
  if (subject === "nothing") return <span class="gotham-item empty" />;
  const cards = verb === "take" ? [subject] : seized.map((line) => ledger[line]?.card ?? null);
  return (
    <span class="gotham-prizes">
      {cards.map((card, index) => (
        <Item key={index} table={table} id={card} named={verb === "take"} />
      ))}
    </span>
  );
}
