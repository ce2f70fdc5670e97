/** Each side's chance of winning over time, and the turning points. */

import "./chances.css";
import { namesOf } from "../app/words";
import type { Chances, Frame, TurningPoint } from "../protocol";
import { Icon, type IconName } from "../ui/Icon";
import { Curve, letterOf, percent, useSideColours } from "./Curve";
import { Watch } from "./Exhibit";

const CAUSES: Record<TurningPoint["cause"], [string, IconName]> = {
  luck: ["Luck", "die"],
  choice: ["A choice", "bulb"],
  answer: ["An answer", "book"],
};

export function WhoWasWinning({ chances, ending }: { chances: Chances; ending: Frame }) {
  const points = chances.turning_points;
  return (
    <section class="chapter">
      <h2>Who was winning?</h2>
      <p>
        The thicker a player’s band, the likelier they were to win.
        {points.length > 0 && " The letters mark the moments that changed the most."}
      </p>
      <div class="card stack">
        <Curve chances={chances} ending={ending} />
        <small>
          These are estimates, with all secrets known, from how thousands of games between bots
          turned out. Small wiggles mean little.
        </small>
      </div>
      {points.length > 0 && (
        <ol class="exhibits turning-points" aria-label="Turning points">
          {points.map((point, nth) => (
            <li key={point.step}>
              <Turn point={point} letter={letterOf(nth)} chances={chances} ending={ending} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

function Turn(props: { point: TurningPoint; letter: string; chances: Chances; ending: Frame }) {
  const { point, letter, chances, ending } = props;
  const { before, after, side } = point;
  const [cause, icon] = CAUSES[point.cause];
  const background = useSideColours(chances, ending)[side];
  return (
    <article class="exhibit">
      <h3>
        <span class="turn-number">{letter}</span>
        <span>Round {point.round}</span>
        <span class="cause" data-cause={point.cause}>
          <Icon name={icon} /> {cause}
        </span>
      </h3>
      <p>{point.text}</p>
      <dl class="swing">
        <dt>
          {after > before ? "Good" : "Bad"} news for {namesOf(ending, chances.sides[side] ?? [])}.
          Their chance of winning:
        </dt>
        {Object.entries({ Before: before, After: after }).map(([when, chance]) => (
          <dd key={when}>
            {when}
            <span>
              <span style={{ width: percent(chance), background }} />
            </span>
            <b>{percent(chance)}</b>
          </dd>
        ))}
      </dl>
      <Watch code={ending.table.code} step={point.step} />
    </article>
  );
}
