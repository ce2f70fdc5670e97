/** A move on the map: a pool of light where it can end, and a trail to each lead. */

import { squareOf } from "./grid";
import { leadsOf, type Mover } from "./leads";
import { ownPlayer } from "./lookup";
import { Signposts } from "./Signposts";
import type { Grid, Props } from "./types";

/** The length of the note at the map's edge, which must not run off its top or bottom. */
const ROWS_OF_NOTE = 6;

/** Both pieces' moves are drawn, and the style sheet shows that of the chosen one. */
export function Reach(table: Props) {
  const { view, catalogue, offers } = table;
  const endsOf = (verb: string) =>
    offers.flatMap(({ action, space }) => (space && action.startsWith(verb) ? [space] : []));
  if (view.phase === "place") {
    const crime = catalogue.landmarks[view.crime ?? ""]?.space;
    const ends = endsOf("place");
    return crime && ends.length > 0 ? (
      <Light grid={catalogue.grid} spaces={[crime, ...ends]} />
    ) : null;
  }
  const move = (mover: Mover) => {
    const [from, ends] = [ownPlayer(view)?.[mover], endsOf(mover)];
    if (!from || ends.length === 0) return null;
    return (
      <g class={`carmen-reach-${mover}`}>
        <Light grid={catalogue.grid} spaces={[from, ...ends]} />
        <Signposts
          catalogue={catalogue}
          from={from}
          leads={leadsOf(table, mover)}
          ends={ends}
          occupied={table.frame.pieces.map(({ space }) => space)}
        />
      </g>
    );
  };
  return (
    <>
      {move("detective")}
      {move("henchman")}
    </>
  );
}

function Light({ grid, spaces }: { grid: Grid; spaces: string[] }) {
  const { columns, rows, cell, margin } = grid;
  const squares = spaces.map(squareOf);
  const lit = new Set(squares.map(({ x, y }) => `${x} ${y}`));
  const isDark = (x: number, y: number) => !lit.has(`${(x + columns) % columns} ${y}`);
  const pool = squares.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  const dots = squares.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join("");
  const rim = squares.flatMap(({ x, y }) => [
    isDark(x, y - 1) ? `M${x} ${y}h1` : "",
    isDark(x, y + 1) ? `M${x} ${y + 1}h1` : "",
    isDark(x - 1, y) ? `M${x} ${y}v1` : "",
    isDark(x + 1, y) ? `M${x + 1} ${y}v1` : "",
  ]);
  const crossing = squares.filter(({ x, y }) => x === 0 && !isDark(-1, y)).map(({ y }) => y);
  const halfway = (Math.min(...crossing) + Math.max(...crossing) + 1) / 2;
  const middle = Math.min(Math.max(halfway, ROWS_OF_NOTE / 2), rows - ROWS_OF_NOTE / 2);
  return (
    <g transform={`translate(${margin} ${margin}) scale(${cell})`}>
      <path class="carmen-dusk" d={`M0 0H${columns}V${rows}H0z${pool}`} />
      <path class="carmen-pool" d={pool} />
      <path class="carmen-dots" d={dots} />
      <path class="carmen-rim" d={rim.join("")} />
      {crossing.length > 0 &&
        [0, columns].map((x) => (
          <text
            key={x}
            class="carmen-onward"
            transform={`translate(${x} ${middle}) rotate(${x ? 90 : -90}) scale(${1 / cell})`}
            y="16"
          >
            Goes on at the other edge
          </text>
        ))}
    </g>
  );
}
