/** A game's signs. They lie over the targets, so a tap on one never goes to the space beneath. */

import type { ComponentChildren } from "preact";
import type { Offer } from "../protocol";
import { type Box, boxOf } from "./geometry";
import * as css from "./Signs.module.css";

/** In the board's own units. */
export interface Sign extends Box {
  /** What a tap on it takes. */
  offer: Offer;
  face: ComponentChildren;
}

/** The keyboard has no need of them: the list of destinations opens with the same moves. */
export function Signs({ signs, onPick }: { signs: Sign[]; onPick(offer: Offer): void }) {
  return (
    <div aria-hidden="true">
      {signs.map(({ offer, face, ...box }, index) => (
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
