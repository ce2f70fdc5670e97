import type { Offer } from "../../protocol";
import { describe, valueName } from "./lookup";
import type { Marks } from "./marks";
import type { Props, Suspect } from "./types";

interface Tile {
  table: Props;
  id: string;
  suspect: Suspect;
  marks: Marks | null;
  /** Makes it a button that accuses the suspect, and not one that crosses them off. */
  offer?: Offer;
}

/** What the game says of a suspect. It reads the viewer's clues only for a seat with the help. */
function verdictOn({ view, details }: Props, id: string) {
  if (view.cleared.includes(id)) return "Innocent";
  if (details.key !== "helped") return null;
  if (!view.suspects.includes(id)) return "Ruled out";
  return view.suspects.length === 1 ? "The thief" : null;
}

/** A suspect, dimmed once they are ruled out or crossed off. */
export function Portrait({ table, id, suspect, marks, offer }: Tile) {
  const { catalogue, propose, art } = table;
  const verdict = verdictOn(table, id);
  const crossed = !verdict && Boolean(marks?.crossed.includes(id));
  const standing = verdict === "The thief" ? "carmen-thief" : verdict ? "carmen-out" : "";
  const look = `carmen-suspect ${crossed ? "carmen-out carmen-crossed" : standing}`;
  const traits = describe(catalogue, suspect);
  const face = (
    <>
      <img src={art(`suspect-${id}`)} alt={offer ? (crossed ? "Crossed off" : "") : traits} />
      <span>{suspect.name}</span>
      {verdict && <b>{verdict}</b>}
    </>
  );
  if (offer) {
    return (
      <button type="button" class={look} data-action={offer.action} onClick={() => propose(offer)}>
        {face}
        {/* No heading tells its traits here, and a picture tells the eyes by colour alone. */}
        <small aria-hidden="true">{valueName(catalogue, "eyes", suspect.traits.eyes ?? "")}</small>
        <small class="carmen-icons">
          {Object.entries(suspect.traits).map(([trait, value]) => (
            <img
              key={trait}
              src={art(`icon-${trait}-${value}`)}
              alt={valueName(catalogue, trait, value)}
            />
          ))}
        </small>
      </button>
    );
  }
  if (!marks || verdict) return <div class={look}>{face}</div>;
  return (
    <button
      type="button"
      class={look}
      aria-label={`Cross off ${suspect.name}: ${traits}`}
      aria-pressed={crossed}
      onClick={() => marks.toggle(id)}
    >
      {face}
    </button>
  );
}
