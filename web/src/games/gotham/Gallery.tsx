import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dossier } from "./Dossier";
import * as css from "./Gallery.module.css";
import { nameOf } from "./lookup";
import { Suspect } from "./Tiles";
import type { Props } from "./types";

interface GalleryProps {
  table: Props;
  /** The villain to open at, if not the likeliest. */
  first?: string;
  /** What can be done about the villain on show. */
  action?: (mission: string) => ComponentChildren;
}

/** The ten villains to leaf through, each with their list. */
export function Gallery({ table, first, action }: GalleryProps) {
  const { suspects, mission } = table.view;
  const [open, setOpen] = useState(first ?? mission ?? suspects[0] ?? "");
  return (
    <div class={css.gallery}>
      <div class={css.suspects}>
        {Object.keys(table.catalogue.missions).map((id) => (
          <button key={id} type="button" aria-pressed={id === open} onClick={() => setOpen(id)}>
            <Suspect table={table} id={id} cleared={!suspects.includes(id)} />
            <span class={css.name}>{nameOf(table.catalogue, id)}</span>
          </button>
        ))}
      </div>
      <Dossier table={table} mission={open} />
      {action?.(open)}
    </div>
  );
}
