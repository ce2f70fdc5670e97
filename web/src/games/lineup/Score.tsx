/** The small signs that stand for a seat, and for how it is doing. */

import { classes } from "../../styles/classes";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { type SeatProps, stepsToGoal } from "./lookup";
import * as css from "./Score.module.css";
import type { Props } from "./types";

/** A seat's disc, sized by the text around it. Whoever is winning wears a crown. */
export function Who({ table: { frame, details }, seat, small }: SeatProps & { small?: boolean }) {
  const card = frame.seats[seat];
  if (!card) return null;
  return (
    <span class={classes(css.who, small && css.small)}>
      <Avatar card={card} seat={seat} />
      {details.leaders.includes(seat) && <Icon name="crown" class={css.crown} />}
    </span>
  );
}

/** The goal in small: a cell for each case to solve, filled once it is. */
export function Score({ seat, ...table }: Props & { seat: number }) {
  return (
    <span class={css.score}>
      {stepsToGoal(table, seat).map((isDone, step) => (
        <i key={step} class={classes(css.dot, isDone && css.solved)} />
      ))}
      <span class={css.onChip}>
        <Tokens table={table} seat={seat} />
      </span>
    </span>
  );
}

/** The cards that have been played on a seat, and still have their effect. */
export function Tokens({ table: { details, art }, seat }: SeatProps) {
  return [...new Set(details.waiting[seat])].map((card) => (
    <img key={card} class={css.token} src={art(`token-${card}`)} alt="" data-token={card} />
  ));
}
