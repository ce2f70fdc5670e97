/** The Bat-computer: who is still a suspect, why, and the way to the Heroes' one guess. */

import { useState } from "preact/hooks";
import { counted } from "../../app/words";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Dossier } from "./Dossier";
import { nameOf, namesOf, offersOf } from "./lookup";
import { Item, Suspect } from "./Tiles";
import type { Props } from "./types";

export function Computer(table: Props) {
  const { catalogue, view, offers } = table;
  const [open, setOpen] = useState<string | null>(null);
  const mayGuess = offersOf(offers, "guess").length > 0;
  return (
    <section class="card gotham-computer">
      <header>
        <h2>Bat-computer</h2>
        <strong>{counted(view.suspects.length, "suspect")}</strong>
      </header>
      <div class="gotham-suspects">
        {Object.keys(catalogue.missions).map((id) => (
          <button key={id} type="button" aria-haspopup="dialog" onClick={() => setOpen(id)}>
            <Suspect table={table} id={id} cleared={!view.suspects.includes(id)} />
          </button>
        ))}
      </div>
      <p class="gotham-note gotham-touch">
        Tap a villain to see their list{mayGuess ? ", or to make your one guess." : "."}
      </p>
      {view.shown.length === 0 && (
        <p class="gotham-note">
          {view.ledger.some(({ fate }) => fate === "smoked")
            ? "No clues yet: a Smoke Bomb hid the loot. Capture again."
            : "No clues yet. Capture a Minion with loot to get one."}
        </p>
      )}
      <ul class="gotham-clues">
        {view.shown.toReversed().map((item) => (
          <Clue key={item} table={table} item={item} />
        ))}
      </ul>
      {open && <File table={table} mission={open} close={() => setOpen(null)} />}
    </section>
  );
}

function Clue({ table, item }: { table: Props; item: string }) {
  const { catalogue } = table;
  const missions = Object.keys(catalogue.missions);
  const fits = catalogue.items[item]?.fits ?? [];
  const rest = missions.filter((id) => !fits.includes(id));
  const row = (ids: string[], yes: boolean, words: string) =>
    ids.length > 0 && (
      <div class={yes ? "fits" : "clears"}>
        <small aria-hidden="true">
          {yes ? "✓" : "✕"} {words}
        </small>
        <span role="img" aria-label={`${words} ${namesOf(catalogue, ids)}`}>
          {ids.map((id) => (
            <img key={id} src={table.art(`villain-${id}`)} alt="" title={nameOf(catalogue, id)} />
          ))}
        </span>
      </div>
    );
  return (
    <li>
      <figure>
        <Item table={table} id={item} named />
        <figcaption>{nameOf(catalogue, item)}</figcaption>
      </figure>
      {row(fits, true, "Fits")}
      {row(rest, false, "Rules out")}
    </li>
  );
}

function File({ table, mission, close }: { table: Props; mission: string; close: () => void }) {
  const [guess] = offersOf(table.offers, `guess:${mission}`);
  return (
    <Dialog title="Dossier" onClose={close}>
      <Dossier table={table} mission={mission}>
        {guess && (
          <Button
            data-action={guess.action}
            onClick={() => {
              close();
              table.propose(guess);
            }}
          >
            {guess.label}
          </Button>
        )}
      </Dossier>
    </Dialog>
  );
}
