/** The 16 suspects in a square, whose rows and columns spell out their traits in words. */

import { Fragment } from "preact";
import { describe, valueName } from "./lookup";
import type { Props, Suspect } from "./types";

const SIDE = 4;

interface Tile {
  table: Props;
  id: string;
  suspect: Suspect;
}

function Portrait({ table, id, suspect }: Tile) {
  const { view, catalogue, offers, propose, art } = table;
  const open = view.suspects.includes(id);
  const verdict = view.cleared.includes(id) ? "Innocent" : open ? "" : "Ruled out";
  const named = open && view.suspects.length === 1;
  const look = `carmen-suspect ${open ? "" : "carmen-out"} ${named ? "carmen-thief" : ""}`;
  const face = (
    <>
      <img src={art(`suspect-${id}`)} alt={describe(catalogue, suspect)} />
      <span>{suspect.name}</span>
      {(verdict || named) && <b>{verdict || "The thief"}</b>}
    </>
  );
  const offer = offers.find(({ action }) => action === `accuse:${id}`);
  if (!offer) return <div class={look}>{face}</div>;
  return (
    <button type="button" class={look} data-action={offer.action} onClick={() => propose(offer)}>
      {face}
    </button>
  );
}

/** A row shares its first two traits, and a column its last two. */
function Heading({ table, suspect, along }: Omit<Tile, "id"> & { along: "row" | "column" }) {
  const traits = Object.entries(suspect.traits);
  return (
    <div class={`carmen-heading carmen-${along}`} aria-hidden="true">
      {(along === "row" ? traits.slice(0, 2) : traits.slice(2)).map(([trait, value]) => (
        <span key={trait} class={table.view.clues[trait] === value ? "carmen-known" : ""}>
          <img src={table.art(`icon-${trait}-${value}`)} alt="" />
          {valueName(table.catalogue, trait, value)}
        </span>
      ))}
    </div>
  );
}

export function SolutionKey({ accusing, ...table }: Props & { accusing?: boolean }) {
  const suspects = Object.entries(table.catalogue.suspects);
  return (
    <section class={accusing ? "card carmen-urgent" : "card"}>
      <h2>
        {accusing ? "Whom do you accuse?" : "Solution Key"}{" "}
        <small>{`${table.view.suspects.length} of ${suspects.length} left`}</small>
      </h2>
      <div class="carmen-key">
        <span />
        {suspects.slice(0, SIDE).map(([id, suspect]) => (
          <Heading key={id} table={table} suspect={suspect} along="column" />
        ))}
        {suspects.map(([id, suspect], index) => (
          <Fragment key={id}>
            {index % SIDE === 0 && <Heading table={table} suspect={suspect} along="row" />}
            <Portrait table={table} id={id} suspect={suspect} />
          </Fragment>
        ))}
      </div>
    </section>
  );
}
