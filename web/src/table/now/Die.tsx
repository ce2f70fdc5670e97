import { tr } from "../../i18n/translate";
import type { LogEntry } from "../../session/display";
import { classes } from "../../styles/classes";
import * as css from "./Die.module.css";

/** By face, which of the nine places in a three-by-three grid hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** The last roll, unless a turn has been missed since. It is a real cube, so that it can tumble. */
export function Die({ log }: { log: LogEntry[] }) {
  const roll = log.findLast(({ line }) => ["roll", "stuck"].includes(line.kind));
  if (roll?.line.kind !== "roll") return null;
  const value = Number(roll.line.data.value);
  const others = [1, 2, 3].filter((low) => low !== value && low !== 7 - value);
  // The rolled face comes last, so that it is on top where a browser draws the cube flat.
  const faces = [value, ...others].flatMap((face) => [face, 7 - face]).reverse();
  return (
    <div
      class={css.die}
      role="img"
      data-part="die"
      aria-label={tr("The die shows {value}", { value })}
    >
      <div key={roll.id} class={classes(css.cube, roll.at !== null && css.rolling)}>
        {faces.map((face) => (
          <svg key={face} viewBox="0 0 40 40" aria-hidden="true">
            {[...(PIPS[face - 1] ?? "")].map(Number).map((pip) => (
              <circle
                key={pip}
                cx={10 + 10 * (pip % 3)}
                cy={10 + 10 * Math.floor(pip / 3)}
                r={3.7}
              />
            ))}
          </svg>
        ))}
      </div>
    </div>
  );
}
