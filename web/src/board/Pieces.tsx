import { useLayoutEffect, useRef } from "preact/hooks";
import { useSeatColour } from "../app/seats";
import { prefersStillness } from "../device/preferences";
import type { Kit } from "../games/kit";
import type { Layout, Piece } from "../protocol";
import type { Display, Travel } from "../session/display";
import { classes } from "../styles/classes";
import { type Point, stretches } from "./geometry";
import * as css from "./Pieces.module.css";
import { type Spot, spotOf } from "./spots";

/** For a piece that is put somewhere with no path: by a card, say. */
const GLIDE_SECONDS = 0.45;

const at = ({ x, y }: Point) => `${x}px ${y}px`;

/** A walk along each stretch of the path, fading out and in again across the leaps between. */
function keyframes(layout: Layout, path: string[], from: Point, to: Point): Keyframe[] {
  const frames = stretches(layout, path).flatMap((stretch, index, all) => {
    const steps: Keyframe[] = stretch.map((space) => ({ translate: at(space), opacity: 1 }));
    if (index > 0) steps.unshift({ ...steps[0], opacity: 0 });
    if (index < all.length - 1) steps.push({ ...steps.at(-1), opacity: 0 });
    return steps;
  });
  return [
    { translate: at(from), opacity: 1 },
    ...frames.slice(1, -1),
    { translate: at(to), opacity: 1 },
  ];
}

interface Props {
  kit: Kit;
  display: Display;
  chosen: string | null;
  /** The spaces that can be chosen. */
  marked: string[];
}

export function Pieces({ kit, display, chosen, marked }: Props) {
  const colourOf = useSeatColour(display.frame);
  return (
    <div aria-hidden="true">
      {display.pieces.map((piece) => {
        const spot = spotOf(kit.layout, piece, display.pieces, marked);
        if (!spot) return null;
        return (
          <Token
            key={piece.id}
            kit={kit}
            piece={piece}
            spot={spot}
            colour={colourOf(piece.seat)}
            travel={display.travel?.piece === piece.id ? display.travel : null}
            chosen={chosen ? piece.id === chosen : Boolean(piece.to_move) && !display.busy}
          />
        );
      })}
    </div>
  );
}

interface TokenProps {
  kit: Kit;
  piece: Piece;
  spot: Spot;
  colour: string | undefined;
  travel: Travel | null;
  chosen: boolean;
}

function Token({ kit, piece, spot, colour, travel, chosen }: TokenProps) {
  const ref = useRef<HTMLDivElement>(null);
  const last = useRef({ space: piece.space, spot, travel });
  useLayoutEffect(() => {
    const was = last.current;
    last.current = { space: piece.space, spot, travel };
    if (at(was.spot) === at(spot) || prefersStillness()) return;
    const walk = travel !== was.travel && travel?.path.at(-1) === piece.space ? travel : null;
    const path = walk ? [was.space, ...walk.path] : [];
    ref.current?.animate(keyframes(kit.layout, path, was.spot, spot), {
      duration: 1000 * (walk?.seconds ?? GLIDE_SECONDS),
      easing: "ease-in-out",
    });
  });
  const look = classes(
    css.piece,
    colour && css.onDisc,
    chosen && css.chosen,
    travel && css.moved,
    spot.size < 1 && css.small,
  );
  return (
    <div
      ref={ref}
      class={look}
      data-piece={piece.id}
      data-space={piece.space}
      style={{
        translate: at(spot),
        "--size": spot.size,
        "--growth": spot.growth,
        "--aside": spot.aside,
        "--below": spot.below,
        "--seat": colour,
      }}
    >
      <img src={kit.art(piece.picture)} alt="" draggable={false} />
      {piece.badge && <b>{piece.badge}</b>}
    </div>
  );
}
