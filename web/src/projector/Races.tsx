import { useEffect, useRef } from "preact/hooks";
import { useSite } from "../app/site";
import { play } from "../device/sound";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import type { Race, Runner } from "../protocol";
import { classes } from "../styles/classes";
import { Confetti } from "../table/result/Confetti";
import { Icon } from "../ui/Icon";
import { gridFor, gridStyle } from "./grid";
import * as css from "./Races.module.css";

const SIGHTS_IN_A_LANE = 5;

export function Races({ races, kit, isStill }: { races: Race[]; kit: Kit; isStill: boolean }) {
  const solved = races.reduce((sum, race) => sum + race.solved, 0);
  const before = useRef(solved);
  useEffect(() => {
    if (solved > before.current) play("win");
    before.current = solved;
  }, [solved]);
  return (
    <>
      <ol
        class={classes(css.races, isStill && css.still)}
        style={gridStyle(gridFor(races.length, 3))}
        aria-label={tr("Tables")}
      >
        {races.map((race) => (
          <Lane key={race.number} race={race} kit={kit} />
        ))}
      </ol>
      {/* A name on a piece would tell the class who is behind. */}
      <p class={css.legend}>
        {tr("The pieces have no names: look for the colour that you have on your screen.")}
      </p>
    </>
  );
}

function Lane({ race, kit }: { race: Race; kit: Kit }) {
  const { sights = [], goal } = kit.module.race ?? {};
  // Each table, and each of its cases, runs past other sights.
  const first = SIGHTS_IN_A_LANE * race.number + 2 * race.case;
  const passed = sights
    .slice(0, SIGHTS_IN_A_LANE)
    .map((_, n) => sights[(first + n) % sights.length]);
  const isSolved = race.runners.some((runner) => runner.won && !runner.bot);
  const lead = Math.max(0, ...race.runners.map((runner) => runner.progress));
  return (
    <li class={classes(css.lane, isSolved && css.solved)}>
      <h2 class={css.number}>
        <span class="unseen">{tr("Table {number}", { number: race.number })}</span>
        <span aria-hidden="true">{race.number}</span>
      </h2>
      <p class={css.pupils}>{race.pupils.join(" · ")}</p>
      <p class="unseen">
        {tr(
          "The leader is {lead, number, percent} of the way. {solved, plural, one {# case} other {# cases}} solved.",
          { lead, solved: race.solved },
        )}
      </p>
      <div class={css.track} aria-hidden="true">
        <div class={css.sights}>
          {passed.map((sight = "") => (
            <img key={sight} src={kit.art(sight)} alt="" />
          ))}
        </div>
        <div class={css.road} style={{ "--progress": lead }} />
        <div class={css.goal}>{goal && <img src={kit.art(goal)} alt="" />}</div>
        {race.runners.map((runner, seat) => (
          <Pawn key={`${race.case}/${seat}`} {...{ runner, seat, kit }} />
        ))}
        {race.status === "over" && (
          <p class={css.stamp}>{isSolved ? tr("Solved!") : tr("Case closed")}</p>
        )}
      </div>
      {race.solved > 0 && (
        <p key={race.solved} class={css.crowns} aria-hidden="true">
          <Icon name="crown" />
          {race.solved}
        </p>
      )}
      {isSolved && <Confetti />}
    </li>
  );
}

function Pawn({ runner, seat, kit }: { runner: Runner; seat: number; kit: Kit }) {
  const background = useSite().colours[runner.colour];
  const pictures = kit.module.race?.runners ?? [];
  const picture = pictures[seat % pictures.length];
  return (
    <span
      class={classes(css.pawn, runner.to_move && css.moving)}
      style={{ "--progress": runner.progress, "--seat": seat, background }}
    >
      {runner.bot ? <Icon name="bot" /> : picture && <img src={kit.art(picture)} alt="" />}
    </span>
  );
}
