/** A dotted trail from a piece to each of its leads, with a sign of what it is and how far. */

import { useSite } from "../../app/site";
import { type Box, clamp, coveredBy, grown, type Point, spacesOf } from "../../board/geometry";
import { tr } from "../../i18n/translate";
import * as css from "./Signposts.module.css";
import type { Props, Reach, Trail } from "./types";

/** In spaces from the piece: near enough to be in view on a phone. */
const SIGN_DISTANCE = 2.8;
/** How many columns a phone shows on each side of the piece. */
const IN_VIEW = 4;
const SIGN_HEIGHT = 36;
const PICTURE = 30;
const ARROW = 24;
/** How far a sign may stand from its trail, in the board's units, the nearest first. */
const NUDGES = [0, -35, 35, -70, 70]
  .flatMap((x) =>
    [0, 14, 28, 42, 56, 84, 112].flatMap((y) => [
      { x, y: -y },
      { x, y },
    ]),
  )
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

interface SignProps extends Box {
  picture: string;
  words: string;
  /** That of the seat whose henchman it leads to. */
  colour?: string;
  way: Point;
}

const PICTURES = { clue: "clue", henchman: "henchman-laden", police: "police-station" };

function pictureFor({ view, art }: Props, { kind }: Trail): string {
  return art(kind === "hideout" ? `landmark-${view.players[view.turn]?.hideout}` : PICTURES[kind]);
}

const namedSpaces = ({ catalogue, layout }: Props) =>
  spacesOf(layout, [
    ...catalogue.stations,
    ...Object.values(catalogue.landmarks).map(({ space }) => space),
  ]);

/** The room that the name under each place may take. */
const captionsOn = (table: Props): Box[] =>
  namedSpaces(table).map(({ x, y }) => ({
    x,
    y: y + 29,
    width: 4 * table.layout.cell,
    height: 16,
  }));

/** Signs keep clear of each other and, where there is room, of pieces, places and their names. */
function signsFor(table: Props, reach: Reach): SignProps[] {
  const { catalogue, layout, frame } = table;
  const { columns, rows, cell, margin } = catalogue.grid;
  const start = layout.spaces[reach.space];
  if (!start) return [];
  const landmarks = Object.values(catalogue.landmarks).map(({ space }) => space);
  const occupied = spacesOf(
    layout,
    frame.pieces.map(({ space }) => space),
  );
  const places = [...namedSpaces(table), ...occupied].map(({ x, y }) => ({
    x,
    y,
    width: 1.5 * cell,
    height: 1.8 * cell,
  }));
  // A landmark's picture stands above its space, with any tag on top.
  const pictures = spacesOf(layout, landmarks).map(({ x, y }) => ({
    x,
    y: y - 1.3 * cell,
    width: 2 * cell,
    height: 1.6 * cell,
  }));
  const taken = [...places, ...captionsOn(table), ...pictures];
  const within = (middle: number, size: number, spaces: number) =>
    clamp(middle, margin + size / 2, margin + spaces * cell - size / 2);

  const signs: SignProps[] = [];
  for (const trail of reach.trails) {
    if (trail.in_reach && Math.abs(trail.across) <= IN_VIEW) continue;
    const way = { x: trail.across, y: trail.down };
    const along = (SIGN_DISTANCE * cell) / Math.hypot(way.x, way.y);
    const words = tr("{steps, plural, one {# step} other {# steps}}", { steps: trail.steps });
    const [width, height] = [words.length * 7.5 + PICTURE + ARROW + 10, SIGN_HEIGHT];
    const spots = NUDGES.map(({ x, y }) => ({
      x: within(start.x + way.x * along + x, width, columns),
      y: within(start.y + way.y * along + y, height, rows),
      width,
      height,
    })).filter((spot) => coveredBy(grown(spot, 1), signs) === 0);
    // The area that it hides, and half of its own that a phone would cut off.
    const faults = (spot: Box) =>
      coveredBy(spot, taken) +
      (Math.max(0, Math.abs(spot.x - start.x) + width / 2 - IN_VIEW * cell) * height) / 2;
    const [spot] = spots.sort((a, b) => faults(a) - faults(b));
    const colour = frame.seats[trail.seat ?? -1]?.colour;
    if (spot) signs.push({ ...spot, picture: pictureFor(table, trail), words, colour, way });
  }
  return signs;
}

export function Signposts({ table, reach }: { table: Props; reach: Reach }) {
  const { columns, rows, cell, margin } = table.catalogue.grid;
  const [width, height] = [columns * cell, rows * cell];
  const trails = reach.trails.flatMap(({ starts, across, down }) =>
    starts.map(
      ([x, y]) => `M${(x + 0.5) * cell} ${(y + 0.5) * cell}l${across * cell} ${down * cell}`,
    ),
  );
  return (
    <>
      <svg x={margin} y={margin} width={width} height={height} aria-hidden="true">
        <mask id="carmen-captions" maskUnits="userSpaceOnUse">
          <rect width={width} height={height} fill="white" />
          {captionsOn(table).map((box, index) => (
            <rect
              key={index}
              {...box}
              x={box.x - box.width / 2 - margin}
              y={box.y - box.height / 2 - margin}
            />
          ))}
        </mask>
        <path class={css.footsteps} d={trails.join("")} mask="url(#carmen-captions)" />
      </svg>
      {signsFor(table, reach).map((sign, index) => (
        <Sign key={index} {...sign} />
      ))}
    </>
  );
}

function Sign({ x, y, width, height, picture, words, colour, way }: SignProps) {
  const { colours } = useSite();
  const side = way.x < 0 ? -1 : 1;
  const degrees = (Math.atan2(way.y, way.x) * 180) / Math.PI;
  return (
    <g class={css.sign} transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="8" />
      <g transform={`translate(${-side * (width / 2 - SIGN_HEIGHT / 2)})`}>
        {colour && <circle r={PICTURE / 2} fill={colours[colour]} />}
        <image href={picture} x={-PICTURE / 2} y={-PICTURE / 2} width={PICTURE} height={PICTURE} />
      </g>
      <text x={(side * (SIGN_HEIGHT - ARROW)) / 2} y="5">
        {words}
      </text>
      <path
        d="M-6 0H6M1-5 6 0 1 5"
        transform={`translate(${side * (width / 2 - ARROW / 2)}) rotate(${degrees})`}
      />
    </g>
  );
}
