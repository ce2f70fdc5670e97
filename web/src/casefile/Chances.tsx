/** Each side's chance of winning over time, and the turning points. */

import "./chances.css";
import { useEffect, useState } from "preact/hooks";
import { counted, namesOf } from "../app/words";
import type { Chances, Frame, TurningPoint, Weighing } from "../protocol";
import { Button } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { cases } from "./api";
import { Curve, letterOf, percent, useSideColours } from "./Curve";
import { Watch } from "./Exhibit";

const ASK_EVERY_MS = 1000;
const CAUSES: Record<TurningPoint["cause"], [string, IconName]> = {
  luck: ["Luck", "die"],
  choice: ["A choice", "bulb"],
  answer: ["An answer", "book"],
};

export function WhoWasWinning({ ending }: { ending: Frame }) {
  const { weighing, error, retry } = useWeighing(ending.table.code);
  return (
    <section class="chapter">
      <h2>Who was winning?</h2>
      <p>
        The thicker a player’s band, the likelier they were to win. To find out, bots took over at
        each moment and played to the end, many times.
      </p>
      {weighing.chances ? (
        <Weighed chances={weighing.chances} ending={ending} />
      ) : error ? (
        <div class="card weighing">
          <p role="alert">{error.message}</p>
          <Button onClick={retry}>Try again</Button>
        </div>
      ) : (
        <label class="card weighing">
          <Icon name="bot" />
          {weighing.ahead
            ? `The bots are busy. Games before this one: ${weighing.ahead}.`
            : "The bots are playing it out…"}
          <progress value={weighing.progress ?? 0} />
        </label>
      )}
    </section>
  );
}

function useWeighing(code: string) {
  const [news, setNews] = useState<{ weighing: Weighing; error?: Error; asked?: true }>({
    weighing: {},
  });
  useEffect(() => {
    if (news.error || news.weighing.chances) return;
    const ask = () =>
      cases.chances(code).then(
        (weighing) => setNews({ weighing, asked: true }),
        (error) => setNews({ weighing: {}, error }),
      );
    const timer = setTimeout(ask, news.asked ? ASK_EVERY_MS : 0);
    return () => clearTimeout(timer);
  }, [news]);
  return { ...news, retry: () => setNews({ weighing: {} }) };
}

function Weighed({ chances, ending }: { chances: Chances; ending: Frame }) {
  const fewest = Math.min(...chances.curve.map(({ playouts }) => playouts || Infinity));
  // The 95% margin of a share is widest at a half.
  const margin = Math.min(100, Math.round(98 / Math.sqrt(fewest)));
  return (
    <>
      <div class="card stack">
        <Curve chances={chances} ending={ending} />
        <small>
          Normal bots played {counted(chances.playouts, "ending")}, at least {fewest} from each
          moment. Each chance may be {margin} points too high or too low, so small wiggles mean
          nothing.
        </small>
      </div>
      <ol class="exhibits turning-points" aria-label="Turning points">
        {chances.turning_points.map((point, nth) => (
          <li key={point.step}>
            <Turn point={point} letter={letterOf(nth)} chances={chances} ending={ending} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Turn(props: { point: TurningPoint; letter: string; chances: Chances; ending: Frame }) {
  const { point, letter, chances, ending } = props;
  const { before, after, margin, side } = point;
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
        <dt>The chance for {namesOf(ending, chances.sides[side] ?? [])}</dt>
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
      <small>
        {Math.abs(after - before) <= margin && (
          <strong>Too close to be sure that it mattered. </strong>
        )}
        Give or take {Math.round(100 * margin)} points.
      </small>
      <Watch code={ending.table.code} step={point.step} />
    </article>
  );
}
