/** A dotted trail from a piece to each of its leads, with a sign of what it is and how far. */

import { useSite } from "../../app/site";
import {
  type Box,
  clamp,
  coveredBy,
  degreesOf,
  grown,
  type Point,
  spacesOf,
} from "../../board/geometry";
import type { Sign } from "../../board/Signs";
import { tr } from "../../i18n/translate";
import { reachOf } from "./lookup";
import * as css from "./Signposts.module.css";
import type { Props, Reach, Trail } from "./types";

/** In spaces from the piece: near enough to be in view on a phone. */
const SIGN_DISTANCE = 2.8;
/** How many columns a phone shows on each side of the piece. */
const IN_VIEW = 4;
const SIGN_HEIGHT = 44;
/** The width of all that is on a sign but its words. */
const TRIMMINGS = 68;
/** How far a sign may stand from its trail, in the board's units, the nearest first. */
const NUDGES = [0, -35, 35, -70, 70]
  .flatMap((x) =>
    [0, 14, 28, 42, 56, 84, 112].flatMap((y) => [
      { x, y: -y },
      { x, y },
    ]),
  )
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

interface FaceProps {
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
export function signs(table: Props): Sign[] {
  const { catalogue, layout, frame, offers } = table;
  const reach = reachOf(table);
  const { columns, rows, cell, margin } = catalogue.grid;
  const start = layout.spaces[reach?.space ?? ""];
  if (!reach || !start) return [];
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
  // A space under a sign cannot be tapped.
  const worthTapping = spacesOf(
    layout,
    offers.filter(({ reason, wins }) => reason || wins).map(({ space }) => space),
  );
  const within = (middle: number, size: number, spaces: number) =>
    clamp(middle, margin + size / 2, margin + spaces * cell - size / 2);

  const placed: Sign[] = [];
  for (const trail of reach.trails) {
    if (trail.in_reach && Math.abs(trail.across) <= IN_VIEW) continue;
    const way = { x: trail.across, y: trail.down };
    const along = (SIGN_DISTANCE * cell) / Math.hypot(way.x, way.y);
    const words = tr("{steps, plural, one {# step} other {# steps}}", { steps: trail.steps });
    const [width, height] = [words.length * 7.5 + TRIMMINGS, SIGN_HEIGHT];
    const spots = NUDGES.map(({ x, y }) => ({
      x: within(start.x + way.x * along + x, width, columns),
      y: within(start.y + way.y * along + y, height, rows),
      width,
      height,
    })).filter((spot) => coveredBy(grown(spot, 1), [...placed, ...worthTapping]) === 0);
    // The area that it hides, and twice over any of its own that a phone would cut off.
    const faults = (spot: Box) =>
      coveredBy(spot, taken) +
      2 * Math.max(0, Math.abs(spot.x - start.x) + width / 2 - IN_VIEW * cell) * height;
    const [spot] = spots.sort((a, b) => faults(a) - faults(b));
    const colour = frame.seats[trail.seat ?? -1]?.colour;
    const offer = offers.find(({ action }) => action === trail.action);
    const face = <Face picture={pictureFor(table, trail)} {...{ words, colour, way }} />;
    if (spot && offer) placed.push({ ...spot, offer, face });
  }
  return placed;
}

export function Trails({ table, reach }: { table: Props; reach: Reach }) {
  const { columns, rows, cell, margin } = table.catalogue.grid;
  const [width, height] = [columns * cell, rows * cell];
  const trails = reach.trails.flatMap(({ starts, across, down }) =>
    starts.map(
      ([x, y]) => `M${(x + 0.5) * cell} ${(y + 0.5) * cell}l${across * cell} ${down * cell}`,
    ),
  );
  return (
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
  );
}

function Face({ picture, words, colour, way }: FaceProps) {
  const { colours } = useSite();
  return (
    <span class={css.face} data-westward={way.x < 0 || undefined}>
      <img src={picture} alt="" draggable={false} style={{ background: colours[colour ?? ""] }} />
      {words}
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <path d="M-6 0H6M1-5 6 0 1 5" transform={`rotate(${degreesOf(way)})`} />
      </svg>
    </span>
  );
}
