/** The decisions that are made in pictures, over the board. */

import { useState } from "preact/hooks";
import type { Offer } from "../../protocol";
import { Button } from "../../ui/Button";
import { Decision, secretChoices } from "./Decision";
import { Dossier } from "./Dossier";
import { offersOf } from "./lookup";
import { Suspect } from "./Tiles";
import type { Props } from "./types";

const isGuessing = ({ offers, group }: Props) =>
  offersOf(offers, "guess").some((offer) => offer.group === group);

export const isStaged = (table: Props) =>
  isGuessing(table) ||
  offersOf(table.offers, "mission").length > 0 ||
  secretChoices(table.offers).length > 0;

export function Stage(table: Props) {
  if (isGuessing(table)) {
    const title = "One guess: right wins, wrong loses";
    return <Gallery table={table} title={title} verb="guess" choose={table.propose} />;
  }
  if (table.view.phase !== "mission") return <Decision {...table} />;
  const choose = (offer: Offer) => table.act(offer.action);
  return <Gallery table={table} title="Who will you be tonight?" verb="mission" choose={choose} />;
}

interface GalleryProps {
  table: Props;
  title: string;
  verb: string;
  choose: (offer: Offer) => void;
}

/** The ten villains to leaf through, and a button that picks the one on show. */
function Gallery({ table, title, verb, choose }: GalleryProps) {
  const { suspects } = table.view;
  const [open, setOpen] = useState(suspects[0] ?? "");
  const [offer] = offersOf(table.offers, `${verb}:${open}`);
  return (
    <section class="card gotham-gallery">
      <h2>{title}</h2>
      <div class="gotham-suspects">
        {Object.keys(table.catalogue.missions).map((id) => (
          <button key={id} type="button" aria-pressed={id === open} onClick={() => setOpen(id)}>
            <Suspect table={table} id={id} cleared={!suspects.includes(id)} />
          </button>
        ))}
      </div>
      <Dossier table={table} mission={open}>
        {offer && (
          <Button look="primary" data-action={offer.action} onClick={() => choose(offer)}>
            {offer.label}
          </Button>
        )}
      </Dossier>
    </section>
  );
}
