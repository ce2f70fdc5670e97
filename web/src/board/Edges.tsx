/** At the edges of the view: arrows to the targets and the pieces that are out of sight. */

import { useSeatColour } from "../app/seats";
import { useStore } from "../app/store";
import type { Kit } from "../games/kit";
import { ignoreLateTaps } from "../input/gestures";
import type { Display } from "../session/display";
import { Icon } from "../ui/Icon";
import type { BoardElements } from "./BoardElements";
import { type Camera, FINGER } from "./Camera";
import type { Choice } from "./choice";
import * as css from "./Edges.module.css";
import { type Box, boxOf, degreesOf, grown, type Point, prizes, spacesOf } from "./geometry";
import { markerOn, onScreen, outOfSight, roomIn, type Side } from "./outOfSight";

const ICONS = { left: "back", right: "next", top: "up", bottom: "down" } as const;
/** More than this would fence the board in. */
const MOST_PIECES = 5;
/** In cells. */
const ROOM_ROUND_A_PIECE = 2;
/** An arrow to the right, broad enough to bear a picture. */
const POINTER = "M21 0 2-18v8h-19v20h19v8z";

interface Props {
  kit: Kit;
  display: Display;
  choice: Choice;
  signs: Box[];
  camera: Camera;
  elements: BoardElements;
}

/** The keyboard has no need of them: the view follows its focus. */
export function Edges({ kit, display, choice, signs, camera, elements }: Props) {
  const colourOf = useSeatColour(display.frame);
  const placed = useStore(elements.placement);
  if (!placed || placed.isWhole) return null;
  const { layout } = kit;
  const { targets } = choice;
  const ends = spacesOf(
    layout,
    targets.map(({ space }) => space),
  );
  const pieces = display.pieces.flatMap((piece) =>
    spacesOf(layout, [piece.space]).map((space) => ({ ...space, piece })),
  );

  // A prize counts twice, so it is the last to be covered. A building has room to spare.
  const precious = [
    ...ends,
    ...spacesOf(layout, prizes(layout, display.pieces, targets)),
    ...pieces,
  ]
    .filter(({ width }) => width <= layout.cell)
    .map((space) => onScreen(space, placed));
  const barred = signs.map((sign) => onScreen(sign, placed));
  const claim = (side: Side, towards: Point) => {
    const box = markerOn(side, towards, FINGER, roomIn(placed, layout), precious, barred);
    if (box) barred.push(box);
    return box;
  };
  // The second tap of a double would land on whatever has slid under the finger.
  const panTo = (spaces: Box[]) => {
    camera.show(spaces);
    ignoreLateTaps();
  };
  const mover = pieces.find(({ piece }) => piece.id === choice.piece);

  const hidden = outOfSight(ends, placed, layout.lap, mover);
  const arrows = [...new Set(hidden.map(({ side }) => side))].map((side) => {
    const beyond = hidden.filter((space) => space.side === side);
    const box = claim(side, middleOf(beyond.map(({ exit }) => exit)));
    return (
      box && (
        <button
          key={side}
          type="button"
          class={css.arrow}
          style={boxOf(box)}
          data-side={side}
          tabIndex={-1}
          onClick={() => panTo(beyond)}
        >
          <Icon name={ICONS[side]} />
        </button>
      )
    );
  });
  const pointers = outOfSight(pieces, placed, layout.lap, mover)
    .slice(0, MOST_PIECES)
    .map(({ piece, side, exit, way, ...space }) => {
      const box = claim(side, exit);
      const colour = colourOf(piece.seat);
      return (
        box && (
          <button
            key={piece.id}
            type="button"
            class={css.pointer}
            style={{ ...boxOf(box), "--seat": colour }}
            data-points-at={piece.id}
            title={piece.name}
            tabIndex={-1}
            onClick={() => panTo([grown(space, ROOM_ROUND_A_PIECE * layout.cell)])}
          >
            <svg viewBox="-22 -22 44 44" aria-hidden="true">
              <path d={POINTER} transform={`rotate(${degreesOf(way)})`} />
              <image href={kit.art(piece.picture)} x="-10" y="-10" width="20" height="20" />
            </svg>
          </button>
        )
      );
    });
  return (
    <div aria-hidden="true">
      {pointers}
      {arrows}
    </div>
  );
}

function middleOf(points: Point[]): Point {
  const mean = (axis: "x" | "y") => points.reduce((sum, at) => sum + at[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}
