/** A move on the map: a pool of light where it can end, and a trail to each lead. */

import { clamp } from "../../board/geometry";
import { tr } from "../../i18n/translate";
import { reachOf } from "./lookup";
import * as css from "./Reach.module.css";
import { Trails } from "./Signposts";
import type { Grid, Pool, Props } from "./types";

/** The length of the note at the map's edge, which must not run off its top or bottom. */
const ROWS_OF_NOTE = 8;

export function Reach(table: Props) {
  const { details, catalogue, offers } = table;
  if (!offers.some(({ space }) => space)) return null;
  if (details.placing) return <Light grid={catalogue.grid} pool={details.placing} />;
  const reach = reachOf(table);
  if (!reach) return null;
  return (
    <>
      <Light grid={catalogue.grid} pool={reach.pool} />
      <Trails table={table} reach={reach} />
    </>
  );
}

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, n) => from + n);

function Light({ grid, pool: { top, bottom, runs } }: { grid: Grid; pool: Pool }) {
  const { columns, rows, cell, margin } = grid;
  const squares = runs.flatMap((run) =>
    range(...run).flatMap((x) => range(top, bottom).map((y) => ({ x, y }))),
  );
  const lit = squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  const dots = squares.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join("");
  const sides = runs.flat();
  const rim = [
    ...runs.map(([left, right]) => `M${left} ${top}H${right}M${left} ${bottom}H${right}`),
    ...[sides[0], sides.at(-1)].map((x) => `M${x} ${top}V${bottom}`),
  ];
  const middle = clamp(Math.round((top + bottom) / 2), ROWS_OF_NOTE / 2, rows - ROWS_OF_NOTE / 2);
  return (
    <g transform={`translate(${margin} ${margin}) scale(${cell})`}>
      <path class={css.dusk} d={`M0 0H${columns}V${rows}H0z${lit}`} />
      <path class={css.pool} d={lit} />
      <path class={css.dots} d={dots} />
      <path class={css.rim} d={rim.join("")} />
      {runs.length > 1 &&
        [0, columns].map((x) => (
          <g
            key={x}
            transform={`translate(${x} ${middle}) rotate(${x ? 90 : -90}) scale(${1 / cell})`}
          >
            <Onward length={ROWS_OF_NOTE * cell} depth={margin} />
          </g>
        ))}
    </g>
  );
}

/** It is in the map's margin, where it covers no place. Up is outward. */
function Onward({ length, depth }: { length: number; depth: number }) {
  const words = tr("Goes on at the other edge");
  return (
    <g class={css.onward} transform={`translate(0 ${-depth / 2})`}>
      <rect x={-length / 2} y={-depth / 2} width={length} height={depth - 5} />
      <text
        y="3"
        textLength={Math.min(words.length * 8.4, length - 70)}
        lengthAdjust="spacingAndGlyphs"
      >
        {words}
      </text>
      {[-1, 1].map((end) => (
        <path key={end} d={`M${end * (length / 2 - 18) - 7} 2l7-8 7 8`} />
      ))}
    </g>
  );
}
