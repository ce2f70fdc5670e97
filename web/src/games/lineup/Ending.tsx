/** The culprits whom the winner put behind bars, and those who were seen and never caught. */

import { svgAddress } from "../../app/svg";
import { tr } from "../../i18n/translate";
import * as css from "./Ending.module.css";
import { Who } from "./Score";
import type { Props } from "./types";

/** The case file has the rest. */
const MOST_AT_LARGE = 3;

export function Ending(table: Props) {
  const { frame, player, art } = table;
  const faces = (frame.solution ?? [])
    .toSorted((a, b) => Number(b.seat === player) - Number(a.seat === player))
    .flatMap(({ title, seat, figures = [] }) =>
      figures.map(({ caption, svg = "", mark }) => ({
        seat: seat ?? 0,
        isCaught: mark === "right",
        image: { src: svgAddress(svg), alt: tr("{title}: {caption}", { title, caption }) },
      })),
    );
  const caught = faces.filter(({ isCaught }) => isCaught);
  const atLarge = faces.filter(({ isCaught }) => !isCaught).slice(0, MOST_AT_LARGE);
  if (faces.length === 0) return null;
  return (
    <div class={css.ending}>
      {caught[0] && (
        <div class={css.row}>
          <Who table={table} seat={caught[0].seat} small />
          <ul class={css.caught} data-part="caught">
            {caught.map(({ image: { src, alt } }) => (
              <li key={alt}>
                <img src={src} alt={alt} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {atLarge.length > 0 && (
        <div class={css.rest}>
          <p class="eyebrow">{tr("Still at large")}</p>
          <ul class={css.atLarge} data-part="at-large">
            {atLarge.map(({ image: { src, alt } }) => (
              <li key={alt}>
                <img src={src} alt={alt} />
                <img class={css.pin} src={art("suspect-pin")} alt="" />
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
