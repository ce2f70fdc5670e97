/** Who is playing and how they are doing, at a glance. A tap on it tells the rest. */

import { useState } from "preact/hooks";
import { botOfLevel } from "../app/names";
import { isAway } from "../app/seats";
import { useSite } from "../app/site";
import { nameOf } from "../app/words";
import { tr } from "../i18n/translate";
import type { SeatCard } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PictureButton } from "../ui/PictureButton";
import { Wins } from "../ui/Wins";
import type { Table } from "./context";
import * as css from "./Players.module.css";
import { mayUncover, Uncover } from "./secrets/SecretsSwitch";

export function Players({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const { frame } = table.display;
  const { seats } = frame;
  const summary = seats.map(
    (card, seat) => `${nameOf(frame, seat)} ${notesOn({ table, card, seat })}`,
  );
  return (
    <>
      <PictureButton
        class={css.players}
        label={tr("Players")}
        title={summary.join("\n")}
        onClick={() => setOpen(true)}
      >
        <ol class={css.chips} data-part="players">
          {seats.map((card, seat) => (
            <Chip key={card.id} table={table} card={card} seat={seat} />
          ))}
        </ol>
      </PictureButton>
      {open && (
        <Dialog title={tr("Players")} onClose={() => setOpen(false)}>
          <ol class={css.rows}>
            {seats.map((card, seat) => (
              <Row key={card.id} {...{ table, card, seat }} onLeave={() => setOpen(false)} />
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}

interface SeatProps {
  table: Table;
  card: SeatCard;
  seat: number;
}

function Chip({ table: { display, kit, game, controls }, card, seat }: SeatProps) {
  const { colours } = useSite();
  const { Score } = kit.module;
  return (
    <li
      class={css.chip}
      style={{ "--seat": colours[card.colour] }}
      aria-current={seat === display.frame.waiting_for}
      data-away={Boolean(controls) && isAway(card)}
    >
      <div class={css.face}>
        <Avatar card={card} seat={seat} class={css.avatar} />
        {/* Where a bot has taken over, its badge says so in less room than words would. */}
        <strong class={css.name}>{card.name}</strong>
        <span class={css.score}>{Score && <Score {...game} seat={seat} />}</span>
        {game.isTv && <Wins frame={display.frame} seat={seat} class={css.wins} />}
      </div>
    </li>
  );
}

function notesOn({ table: { display, controls }, card, seat }: SeatProps): string {
  const isOwn = seat === display.frame.seat && !card.replaced;
  return [isOwn && tr("you"), card.host && tr("host"), controls && presence(card)]
    .filter(Boolean)
    .join(" · ");
}

function presence(card: SeatCard): string | false {
  if (card.bot) return botOfLevel(card.bot);
  if (card.stand_in) return tr("bot standing in");
  return isAway(card) && tr("away");
}

function Row({ table, card, seat, onLeave }: SeatProps & { onLeave(): void }) {
  const { display, kit, game, controls } = table;
  const { frame } = display;
  const { SeatNote } = kit.module;
  const manage = () => {
    onLeave();
    controls?.manage?.(seat);
  };
  return (
    <li class={css.row} aria-current={seat === frame.waiting_for}>
      {mayUncover(table, seat) ? (
        <Uncover table={table} seat={seat} onUncover={onLeave} />
      ) : (
        <Avatar card={card} seat={seat} />
      )}
      <div>
        <strong>{nameOf(frame, seat)}</strong> <small>{notesOn({ table, card, seat })}</small>
        {card.role && <p class="soft">{card.role}</p>}
        <div>{SeatNote && <SeatNote {...game} seat={seat} />}</div>
      </div>
      {controls?.manage && !card.bot && (
        <Button
          icon="more"
          look="quiet"
          label={tr("Seat of {name}", { name: card.name })}
          onClick={manage}
        />
      )}
    </li>
  );
}
