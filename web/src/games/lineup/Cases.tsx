import { classes } from "../../styles/classes";
import * as css from "./Cases.module.css";
import { caseOf, type SeatProps, stepsToGoal } from "./lookup";
import { Tokens, Who } from "./Score";

/** A seat's card for each scene, its way to the goal, and its lineup. It fills a size container. */
export function Cases({ table, seat, large }: SeatProps & { large?: boolean }) {
  return (
    <div class={classes(css.cases, large && css.large)}>
      <span class={css.owner}>
        <Who table={table} seat={seat} />
      </span>
      <div class={css.cards}>
        {Object.keys(table.catalogue.scenes).map((scene) => {
          const picture = `${caseOf(table, seat, scene)}-${scene}`;
          return <img key={picture} src={table.art(picture)} alt="" />;
        })}
      </div>
      <Goal table={table} seat={seat} />
      <div class={css.next}>
        <Track table={table} seat={seat} />
        <Tokens table={table} seat={seat} />
      </div>
    </div>
  );
}

/** A cell to fill for each case that the seat must solve, and then the cup. */
function Goal({ table, seat }: SeatProps) {
  return (
    <div class={css.goal}>
      {stepsToGoal(table, seat).map((isDone, step) => (
        <img
          key={`${step} ${isDone}`}
          src={table.art(isDone ? "cell-full" : "cell-empty")}
          alt=""
        />
      ))}
      <img src={table.art("cup")} alt="" />
    </div>
  );
}

const FIGURE = "M1 24q0-8 8-8t8 8zM4 9a5 7 0 0 0 10 0h2V7h-3l-1-5H6L5 7H2v2z";
const [STATION_WIDTH, FIGURE_WIDTH] = [44, 18];

/** The station, with a figure at its door for each face in the seat's lineup. */
function Track({ table: { view, details, art }, seat }: SeatProps) {
  const size = details.sizes[seat] ?? 0;
  // A miss has moved the marker while its lineup is still up.
  const usual = view.phase === "reveal" && view.turn === seat ? size : (view.markers[seat] ?? 0);
  const places = Array.from({ length: Math.max(size, usual) }, (_, place) => place);
  return (
    <svg
      class={css.track}
      viewBox={`0 0 ${STATION_WIDTH + FIGURE_WIDTH * places.length} 38`}
      preserveAspectRatio="xMinYMid"
      aria-hidden="true"
    >
      <image href={art("building-station")} width={STATION_WIDTH} height="36" />
      {places.map((place) => (
        <g key={place} transform={`translate(${STATION_WIDTH + FIGURE_WIDTH * place} 10)`}>
          <path
            d={FIGURE}
            class={classes(place >= usual && css.added, place >= size && css.excused)}
          />
          {place >= size && <path class={css.cross} d="M2 5l14 16M16 5L2 21" />}
        </g>
      ))}
      <rect y="34" width="100%" height="4" rx="2" />
    </svg>
  );
}
