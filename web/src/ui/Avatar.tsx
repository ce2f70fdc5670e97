import { useSite } from "../app/site";
import type { SeatCard } from "../protocol";
import { classes } from "../styles/classes";
import * as css from "./Avatar.module.css";
import { Icon } from "./Icon";

interface Props {
  card: SeatCard;
  seat: number;
  /** Takes the place of the number, where that would be read as a rank. */
  isInitialled?: boolean;
  /** It is drawn faint. */
  isAway?: boolean;
  class?: string;
}

/** A seat's disc, sized by its `font-size`. It bears the seat's number, as that seat's pieces do. */
export function Avatar({ card, seat, isInitialled, isAway, class: extra }: Props) {
  const background = useSite().colours[card.colour];
  if (!card.name) return <span class={classes(css.avatar, css.vacant, extra)} aria-hidden="true" />;
  return (
    <span
      class={classes(css.avatar, isAway && css.away, extra)}
      style={{ background }}
      aria-hidden="true"
    >
      {isInitialled ? [...card.name][0] : seat + 1}
      {(card.bot || card.stand_in) && <Icon name="bot" class={css.badge} />}
    </span>
  );
}
