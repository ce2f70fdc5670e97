import { useSite } from "../../app/site";
import type { SeatCard } from "../../protocol";
import { classes } from "../../styles/classes";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import * as css from "./Watcher.module.css";

interface Props {
  card: SeatCard;
  seat: number;
  /** They look, they look away, or they turn their secrets face down. */
  sign: "eye" | "eyeShut" | "turnOver";
  class?: string;
}

/** A player's avatar with a sign beside it, sized by its `font-size`. */
export function Watcher({ card, seat, sign, class: extra }: Props) {
  const colour = useSite().colours[card.colour];
  return (
    <span class={classes(css.watcher, extra)} style={{ "--seat": colour }}>
      <Avatar card={card} seat={seat} />
      <Icon name={sign} class={css.eye} />
    </span>
  );
}
