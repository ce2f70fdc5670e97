/** What each Minion carries now, and the ledger of all that has been taken. */

import { useState } from "preact/hooks";
import { counted } from "../../app/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { nameOf } from "./lookup";
import { Item, Token } from "./Tiles";
import type { LedgerLine, Props } from "./types";

const FATES: Record<LedgerLine["fate"], string> = {
  carried: "In the backpack",
  escaped: "Got away",
  shown: "Caught",
  smoked: "Caught in smoke",
};

export function Backpacks(table: Props) {
  const { catalogue, view } = table;
  const [reading, setReading] = useState(false);
  const taken = `${counted(view.ledger.length, "card")} taken`;
  // Whoever watches has no hand, and so has room for the ledger.
  const watching = view.seat === null;
  return (
    <section class="card">
      <header>
        <h2>Backpacks</h2>
        {watching || view.ledger.length === 0 ? (
          <small>{taken}</small>
        ) : (
          <Button icon="list" look="quiet" aria-haspopup="dialog" onClick={() => setReading(true)}>
            {taken}
          </Button>
        )}
      </header>
      <ul class="gotham-backpacks">
        {Object.keys(catalogue.minions).map((minion) => {
          const theft = view.ledger.find(
            (each) => each.minion === minion && each.fate === "carried",
          );
          const idle = view.detained === minion ? "Misses a move" : "Empty";
          return (
            <li key={minion} aria-current={view.mover === minion}>
              <Token table={table} id={minion} />
              {theft ? <Item table={table} id={theft.card} /> : <span class="gotham-item empty" />}
              <small>{theft ? nameOf(catalogue, theft.place) : idle}</small>
            </li>
          );
        })}
      </ul>
      {watching && view.ledger.length > 0 && <Ledger {...table} />}
      {reading && (
        <Dialog
          title={`${taken}, ${counted(view.captures, "capture")}`}
          onClose={() => setReading(false)}
        >
          <Ledger {...table} />
        </Dialog>
      )}
    </section>
  );
}

function Ledger(table: Props) {
  const { catalogue, view } = table;
  const lines = view.ledger.map((theft, line) => (
    <li key={line}>
      <Item table={table} id={theft.card} />
      <span>
        <b>{nameOf(catalogue, theft.place)}</b>
        <small>
          {nameOf(catalogue, theft.minion)}, round {theft.round}
        </small>
      </span>
      <em class={theft.fate}>{FATES[theft.fate]}</em>
    </li>
  ));
  return (
    <ol class="gotham-ledger" aria-label="Ledger" reversed>
      {lines.toReversed()}
    </ol>
  );
}
