/** A game's signs. They lie over the targets, so a tap on one never goes to the space beneath. */

import type { ComponentChildren } from "preact";
import { useStore } from "../app/store";
import type { Offer } from "../protocol";
import type { BoardElements } from "./BoardElements";
import { type Box, boxOf } from "./geometry";
import { isWhollyInSight } from "./outOfSight";
import * as css from "./Signs.module.css";

/** In the board's own units. */
export interface Sign extends Box {
  /** What a tap on it takes. */
  offer: Offer;
  face: ComponentChildren;
}

/** Each end of a sign has a picture, about half as wide as the sign is high. */
const wordsOf = ({ x, y, width, height }: Box): Box => ({
  x,
  y,
  width: width - height,
  height: height / 2,
});

interface Props {
  signs: Sign[];
  elements: BoardElements;
  onPick(offer: Offer): void;
}

/** The keyboard has no need of them: the list of destinations opens with the same moves. */
export function Signs({ signs, elements, onPick }: Props) {
  const placed = useStore(elements.placement);
  // Half a sign would mislead: "12 steps" would read as "2 steps".
  const legible = signs.filter((sign) => placed && isWhollyInSight(wordsOf(sign), placed));
  return (
    <div aria-hidden="true">
      {legible.map(({ offer, face, ...box }, index) => (
        <button
          key={index}
          type="button"
          class={css.sign}
          style={boxOf(box)}
          data-sign={offer.action}
          title={offer.reason}
          tabIndex={-1}
          onClick={(event) => {
            event.stopPropagation();
            onPick(offer);
          }}
        >
          {face}
        </button>
      ))}
    </div>
  );
}
