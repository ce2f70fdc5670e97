import type { Offer } from "../../protocol";
import { describe, valueName } from "./lookup";
import type { Props, Suspect } from "./types";

interface Tile {
  table: Props;
  id: string;
  suspect: Suspect;
  /** Makes it a button that accuses the suspect. */
  offer?: Offer;
}

/** A suspect, dimmed and stamped once the viewer's clues rule them out. */
export function Portrait({ table, id, suspect, offer }: Tile) {
  const { view, catalogue, propose, art } = table;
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
  if (!offer) return <div class={look}>{face}</div>;
  return (
    <button type="button" class={look} data-action={offer.action} onClick={() => propose(offer)}>
      {face}
      {/* No heading says it here, and the portrait tells it by colour alone. */}
      <small aria-hidden="true">{valueName(catalogue, "eyes", suspect.traits.eyes ?? "")}</small>
    </button>
  );
}
