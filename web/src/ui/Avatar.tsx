import { useSite } from "../app/site";
import type { SeatCard } from "../protocol";
import { classes } from "../styles/classes";
import * as css from "./Avatar.module.css";
import { Icon } from "./Icon";

interface Props {
  card: SeatCard;
  seat: number;
  /** It is drawn faint. */
  isAway?: boolean;
  class?: string;
}

/** A seat's disc, sized by its `font-size`. It bears the seat's number, as that seat's pieces do. */
export function Avatar({ card, seat, isAway, class: extra }: Props) {
  const background = useSite().colours[card.colour];
  if (!card.name) return <span class={classes(css.avatar, css.vacant, extra)} aria-hidden="true" />;
  return (
    <span
      class={classes(css.avatar, isAway && css.away, extra)}
      style={{ background }}
      aria-hidden="true"
    >
      {seat + 1}
      {(card.bot || card.stand_in) && <Icon name="bot" class={css.badge} />}
    </span>
  );
}
