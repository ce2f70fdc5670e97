/** The sides' chances, stacked: together they fill the height, less the chance that nobody wins. */

import { Link } from "../app/router";
import { useSeatColour } from "../app/seats";
import { namesOf } from "../app/words";
import { language, tr } from "../i18n/translate";
import type { Chances, Frame } from "../protocol";
import { classes } from "../styles/classes";
import { replayPage } from "./api";
import * as css from "./Curve.module.css";
import { roundMarks } from "./roundMarks";

export const percent = (share: number) =>
  share.toLocaleString(language.grammar.locale, { style: "percent" });

/** Turning points go by letters, since the numbers on the chart are rounds. */
const letterOf = (nth: number) => String.fromCharCode(65 + nth);

export function Letter({ nth }: { nth: number }) {
  return <span class={css.letter}>{letterOf(nth)}</span>;
}

export function useSideColours({ sides }: Chances, ending: Frame) {
  const colourOf = useSeatColour(ending);
  return sides.map(([seat = 0]) => colourOf(seat));
}

export function Curve({ chances, ending }: { chances: Chances; ending: Frame }) {
  const { curve, sides, turning_points } = chances;
  const colours = useSideColours(chances, ending);
  const names = sides.map((seats) => namesOf(ending, seats));
  const across = (step: number) => (100 * step) / (curve.at(-1)?.step || 1);
  const edge = (below: number) =>
    curve.map(({ step, chances }) => {
      const share = chances.slice(0, below).reduce((sum, chance) => sum + chance, 0);
      return `${across(step)},${100 * share}`;
    });
  const ticks = roundMarks(curve);
  const told = ticks.map((tick) => curve.find(({ round }) => round >= tick.round));
  const inWords = curve
    .filter((estimate) => [...told, curve.at(-1)].includes(estimate))
    .map(({ round, chances }) => {
      const shares = chances.map((chance, side) => `${names[side]} ${percent(chance)}`);
      return tr("Round {round}: {shares}.", { round, shares: shares.join(", ") });
    });
  return (
    <figure class={css.curve}>
      <ul class={classes("row", css.key)}>
        {names.map((name, side) => (
          <li key={side}>
            <i style={{ background: colours[side] }} /> {name}
          </li>
        ))}
      </ul>
      <div class={css.plot}>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={inWords.join(" ")}
        >
          {sides.map((_, side) => (
            <polygon
              key={side}
              points={[...edge(side), ...edge(side + 1).reverse()].join(" ")}
              fill={colours[side]}
            />
          ))}
          {sides.map((_, side) => (
            <polyline key={side} points={edge(side + 1).join(" ")} />
          ))}
          {turning_points.map(({ step }) => (
            <path key={step} d={`M${across(step)} 0V100`} />
          ))}
        </svg>
        {turning_points.map(({ step, moment }, nth) => (
          <span
            key={step}
            class={css.point}
            style={{ left: `${across(step)}%`, top: `${18 + 32 * nth}%` }}
          >
            <Link
              to={replayPage(ending.table.code, moment)}
              class={css.link}
              aria-label={tr("Watch turning point {letter}", { letter: letterOf(nth) })}
            >
              <Letter nth={nth} />
            </Link>
          </span>
        ))}
      </div>
      <div class={css.rounds} aria-hidden="true">
        {ticks.map(({ step, round }) => (
          <span key={step} style={{ left: `${across(step)}%`, translate: `-${across(step)}%` }}>
            {step ? round : tr("Round {round}", { round })}
          </span>
        ))}
      </div>
    </figure>
  );
}
