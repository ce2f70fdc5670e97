/** Ribbons on the town's buildings, which tell the viewer where there is still work to do. */

import type { Props } from "./types";

const WORDS = { solved: "✓ Solved", seen: "Face seen", lineup: "Lineup here" };

export function BoardMarks({ frame: { seat, outcome }, view, catalogue }: Props) {
  if (seat === null) return null;
  const seen = view.face_down[seat] ?? [];
  const kindAt = (place: string) => {
    if (view.solved[seat]?.includes(place)) return "solved";
    if (seen.includes(place)) return "seen";
    return place in catalogue.scenes || seen.length === 0 || outcome ? null : "lineup";
  };
  return (
    <g>
      {Object.entries(catalogue.lots).map(([place, [x, y]]) => {
        const kind = kindAt(place);
        return (
          kind && (
            <g
              key={place}
              class="lineup-ribbon"
              data-kind={kind}
              transform={`translate(${x} ${y})`}
            >
              <rect x="-76" y="-76" width="152" height="32" rx="16" />
              <text y="-53">{WORDS[kind]}</text>
            </g>
          )
        );
      })}
    </g>
  );
}
