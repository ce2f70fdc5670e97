import type { Props } from "./types";

/** A move is for one piece or the other, and the board shows one piece's targets at a time. */
export function PieceSwitch({ offers, group, openGroup, art }: Props) {
  const henchman = offers.find(({ action }) => action.startsWith("henchman:"))?.group;
  if (!henchman) return null;
  const pieces = [
    { picture: "detective", label: "Detective", use: "Catch and accuse", opens: null },
    { picture: "henchman", label: "Henchman", use: "Collect or run", opens: henchman },
  ];
  return (
    <fieldset class="carmen-switch" aria-label="The piece to move">
      {pieces.map(({ picture, label, use, opens }) => (
        <button
          key={picture}
          type="button"
          aria-pressed={group === opens}
          onClick={() => openGroup(opens)}
        >
          <img src={art(picture)} alt="" />
          <span>
            <strong>{label}</strong> <small>{use}</small>
          </span>
        </button>
      ))}
    </fieldset>
  );
}
