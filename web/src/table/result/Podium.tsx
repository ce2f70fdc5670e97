import { useSite } from "../../app/site";
import { nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import type { Frame } from "../../protocol";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import { Wins } from "../../ui/Wins";
import * as css from "./Podium.module.css";
import { stepsOf } from "./steps";

/** Each player on a step as high as they got, which holds their trophies of the evening. */
export function Podium({ frame, winners }: { frame: Frame; winners: number[] }) {
  const { colours } = useSite();
  const places = stepsOf(frame.standings ?? [], winners);
  return (
    <ol class={css.podium} style={{ "--highest": places[0]?.height }} aria-label={tr("Standings")}>
      {places.map(({ seat, note, hasWon, height }) => {
        const card = frame.seats[seat];
        const style = { "--seat": colours[card?.colour ?? ""], "--height": height };
        return (
          <li key={seat} class={css.place} style={style} data-winner={hasWon}>
            <strong class={css.name}>{nameOf(frame, seat)}</strong>
            <div class={css.stand}>
              {hasWon && <span class="unseen">{tr("Winner")}</span>}
              {hasWon && <Icon name="crown" class={css.crown} />}
              <span class={css.figure}>
                {card && <Avatar card={card} seat={seat} class={css.avatar} />}
              </span>
              <div class={css.step}>
                <Wins frame={frame} seat={seat} class={css.wins} />
              </div>
            </div>
            <small class={css.note}>{note}</small>
          </li>
        );
      })}
    </ol>
  );
}
