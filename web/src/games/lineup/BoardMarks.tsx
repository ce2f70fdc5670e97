/** Ribbons on the town's buildings, which tell the viewer where there is still work to do. */

import type { Props } from "./types";

const WORDS = { solved: "✓ Solved", seen: "Face seen", lineup: "Lineup here" };

export function BoardMarks({ details, catalogue }: Props) {
  return (
    <g>
      {Object.entries(catalogue.lots).map(([place, [x, y]]) => {
        const kind = details.ribbons[place];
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
