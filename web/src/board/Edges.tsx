/** At the edges of the view: arrows to the targets that are out of sight, and such pieces in small. */

import { useSite } from "../app/site";
import { useStore } from "../app/store";
import type { Kit } from "../games/kit";
import type { Offer } from "../protocol";
import type { Display } from "../session/display";
import { Icon } from "../ui/Icon";
import type { BoardElements } from "./BoardElements";
import { type Camera, FINGER } from "./Camera";
import * as css from "./Edges.module.css";
import { type Box, boxOf, prizes, spacesOf } from "./geometry";
import { markerOn, onScreen, outOfSight } from "./outOfSight";

const ICONS = { left: "back", right: "next", top: "up", bottom: "down" } as const;
/** More than this would fence the board in. */
const MOST_PIECES = 8;
const PIECE_SIZE = 28;

interface Props {
  kit: Kit;
  display: Display;
  targets: Offer[];
  camera: Camera;
  elements: BoardElements;
}

/** The keyboard has no need of them: the view follows its focus. */
export function Edges({ kit, display, targets, camera, elements }: Props) {
  const { colours } = useSite();
  const placed = useStore(elements.placement);
  if (!placed || placed.isWhole) return null;
  const { layout } = kit;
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
  const hidden = outOfSight(ends, placed);
  const markers: Box[] = [];
  const arrows = [...new Set(hidden.map(({ side }) => side))].map((side) => {
    const beyond = hidden.filter((space) => space.side === side);
    const towards = onScreen(middleOf(beyond), placed);
    const box = markerOn(side, towards, FINGER, placed, [...precious, ...markers]);
    markers.push(box);
    return (
      <button
        key={side}
        type="button"
        class={css.arrow}
        style={boxOf(box)}
        data-side={side}
        tabIndex={-1}
        onClick={() => camera.show(beyond)}
      >
        <Icon name={ICONS[side]} />
      </button>
    );
  });
  const copies = outOfSight(pieces, placed)
    .slice(0, MOST_PIECES)
    .map(({ piece, side, ...space }) => {
      const box = markerOn(side, onScreen(space, placed), PIECE_SIZE, placed, markers);
      markers.push(box);
      const colour = colours[display.frame.seats[piece.seat ?? -1]?.colour ?? ""];
      return (
        <img
          key={piece.id}
          class={css.piece}
          src={kit.art(piece.picture)}
          alt=""
          style={{ ...boxOf(box), "--seat": colour }}
        />
      );
    });
  return (
    <div aria-hidden="true">
      {copies}
      {arrows}
    </div>
  );
}

function middleOf(boxes: Box[]): Box {
  const mean = (axis: "x" | "y") => boxes.reduce((sum, box) => sum + box[axis], 0) / boxes.length;
  return { x: mean("x"), y: mean("y"), width: 0, height: 0 };
}
