/** The 16 suspects in a square, whose rows and columns spell out their traits in words. */

import { Fragment } from "preact";
import { valueName } from "./lookup";
import { useMarks } from "./marks";
import { Portrait } from "./Portrait";
import type { Props, Suspect } from "./types";

const SIDE = 4;

interface Line {
  table: Props;
  suspect: Suspect;
  along: "row" | "column";
}

/** A row shares its first two traits, and a column its last two. */
function Heading({ table, suspect, along }: Line) {
  const traits = Object.entries(suspect.traits);
  // A lit row and a lit column would point at the thief.
  const known = table.details.key === "helped" ? table.view.clues : {};
  return (
    <div class={`carmen-heading carmen-${along}`} aria-hidden="true">
      {(along === "row" ? traits.slice(0, 2) : traits.slice(2)).map(([trait, value]) => (
        <span key={trait} class={known[trait] === value ? "carmen-known" : ""}>
          <img src={table.art(`icon-${trait}-${value}`)} alt="" />
          {valueName(table.catalogue, trait, value)}
        </span>
      ))}
    </div>
  );
}

export function SolutionKey(table: Props) {
  const { catalogue, details, view } = table;
  const suspects = Object.entries(catalogue.suspects);
  const marks = useMarks(table);
  const out = new Set([...view.cleared, ...(marks?.crossed ?? [])]);
  const left = details.key === "helped" ? view.suspects.length : suspects.length - out.size;
  const note =
    marks?.crossed.length === 0 ? "Tap to cross off" : `${left} of ${suspects.length} left`;
  return (
    <section class="card">
      <h2>
        Solution Key <small>{note}</small>
      </h2>
      <div class="carmen-key">
        <span />
        {suspects.slice(0, SIDE).map(([id, suspect]) => (
          <Heading key={id} table={table} suspect={suspect} along="column" />
        ))}
        {suspects.map(([id, suspect], index) => (
          <Fragment key={id}>
            {index % SIDE === 0 && <Heading table={table} suspect={suspect} along="row" />}
            <Portrait table={table} id={id} suspect={suspect} marks={marks} />
          </Fragment>
        ))}
      </div>
    </section>
  );
}
