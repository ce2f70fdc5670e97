/** On each building: the cards taken from it, and for the Villain the item that lies there. */

import type { Space } from "../../protocol";
import type { Props } from "./types";

export function BoardMarks({ catalogue, view, art }: Props) {
  const list = view.mission ? (catalogue.missions[view.mission]?.items ?? []) : [];
  // A Minion with a full backpack can take nothing.
  const full = (view.mover ?? "") in view.backpacks;
  const marks = Object.entries(catalogue.places).map(([place, site]) => {
    const thefts = view.ledger.filter((theft) => theft.place === place);
    const item = list.find((each) => catalogue.items[each]?.place === place);
    const waiting = item && !thefts.some((theft) => theft.card === item);
    return (
      <g key={place} transform={topLeft(site)}>
        {thefts.map((theft, index) => (
          <image
            key={`${theft.minion} ${theft.round}`}
            href={art("loot")}
            x={7}
            y={7 + 22 * index}
            width={26}
            height={26}
          />
        ))}
        {waiting && (
          <g transform={`translate(${site.width - 28} 28)`} opacity={full ? 0.35 : 1}>
            <circle class="gotham-wanted" r={26} />
            <image href={art(`item-${item}`)} x={-19} y={-19} width={38} height={38} />
          </g>
        )}
      </g>
    );
  });
  return <g>{marks}</g>;
}

function topLeft({ x, y, width, height }: Space): string {
  return `translate(${x - width / 2} ${y - height / 2})`;
}
