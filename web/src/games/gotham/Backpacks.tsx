/** What each Minion carries now, and the ledger of all that has been taken. */

import { useGameInfo } from "../../app/site";
import { counted } from "../../app/words";
import { nameOf } from "./lookup";
import { Item, Token } from "./Tiles";
import type { Fate, Props } from "./types";

const FATES: Record<Fate, string> = {
  carried: "In the backpack",
  escaped: "Got away",
  shown: "Caught",
  smoked: "Caught in smoke",
};

export function Backpacks(table: Props) {
  const { catalogue, view, frame } = table;
  const usual = useGameInfo(frame.table.game).options.find(({ name }) => name === "max_rounds");
  const limit = frame.table.options.max_rounds ?? usual?.default;
  return (
    <section class="card">
      <header>
        <h2>Backpacks</h2>
        <small>
          Round {view.round} of {String(limit)} · {counted(view.captures, "capture")}
        </small>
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
      {view.ledger.length > 0 && <Ledger {...table} />}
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
    <details class="gotham-ledger" open={view.seat === null || undefined}>
      <summary>Ledger: {counted(view.ledger.length, "card")} taken</summary>
      <ol reversed>{lines.toReversed()}</ol>
    </details>
  );
}
