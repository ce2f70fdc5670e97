import { useState } from "preact/hooks";
import { botOfLevel, colourName, levelName } from "../app/names";
import { isFlagged } from "../app/router";
import { isAway } from "../app/seats";
import { useSite } from "../app/site";
import { nameOf } from "../app/words";
import { tr } from "../i18n/translate";
import type { GameInfo, SeatCard } from "../protocol";
import type { SessionProps } from "../session/TableSession";
import { classes } from "../styles/classes";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Confirm, Dialog } from "../ui/Dialog";
import { NameForm } from "../ui/forms/NameForm";
import { Icon } from "../ui/Icon";
import { MenuList } from "../ui/MenuList";
import { Tag } from "../ui/Tag";
import { Wins } from "../ui/Wins";
import { addBot, addOpenSeat, forSeat, move, removeOpenSeat, vacate } from "./changes";
import { rolesAtStart } from "./readiness";
import * as css from "./Seats.module.css";

type Props = SessionProps & { info: GameInfo };
type SeatProps = Props & { seat: number; card: SeatCard };

export function Seats(props: Props) {
  const { frame, session, info } = props;
  const hasRoom = frame.seats.length < info.most;
  // The dialog is drawn outside its row, which would take it off the top layer as it moved.
  const [edited, edit] = useState<string | null>(null);
  const editedSeat = frame.seats.findIndex((card) => card.id === edited && card.name);
  const editedCard = frame.seats[editedSeat];
  // Those who share a device add themselves by name, so one open seat says as much as five.
  const firstOpen = frame.seats.findIndex((card) => !card.name);
  const isListed = (card: SeatCard, seat: number) =>
    card.name || seat === firstOpen || !isFlagged("shared");
  return (
    <>
      <ol class={css.seats} data-part="seats">
        {frame.seats.map(
          (card, seat) =>
            isListed(card, seat) && (
              <Seat key={card.id} {...props} seat={seat} card={card} onEdit={() => edit(card.id)} />
            ),
        )}
      </ol>
      {editedCard && (
        <SeatDialog {...props} seat={editedSeat} card={editedCard} onClose={() => edit(null)} />
      )}
      {session.value.hosting && (
        <div class="row">
          {(hasRoom || frame.seats.some((card) => !card.name)) && (
            <Button icon="bot" onClick={() => session.change(addBot)}>
              {tr("Add a bot")}
            </Button>
          )}
          {hasRoom && (
            <Button icon="plus" onClick={() => session.change(addOpenSeat)}>
              {tr("Add an open seat")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Seat(props: SeatProps & { onEdit: () => void }) {
  const { frame, session, seat, card } = props;
  const own = session.tokenOf(seat) !== null;
  const { hosting } = session.value;
  const away = isAway(card);
  const role = rolesAtStart(frame, props.info)[seat];
  const notes = [role, own && tr("You"), card.host && tr("Host"), away && tr("Away")].filter(
    Boolean,
  );
  return (
    <li class={classes(css.seat, !card.name && css.vacant)} data-part="seat">
      <span class={css.who}>
        <Avatar card={card} seat={seat} isAway={away} />
        <span class={css.name}>
          <strong>{card.name || tr("Open seat")}</strong>
          <small>{notes.join(" · ")}</small>
          <Wins frame={frame} seat={seat} />
        </span>
      </span>
      <span class={css.tools}>
        {hosting ? (
          <SeatTools {...props} />
        ) : (
          card.bot && <Tag class={css.bot}>{botOfLevel(card.bot)}</Tag>
        )}
        {card.name && (own || hosting) && (
          <Button
            icon="more"
            look="quiet"
            label={tr("Change {name}", { name: nameOf(frame, seat) })}
            onClick={props.onEdit}
          />
        )}
      </span>
    </li>
  );
}

/** The host's controls for one seat: a bot's level, and its place in the order. */
function SeatTools({ frame, session, info, seat, card }: SeatProps) {
  const name = nameOf(frame, seat);
  const setLevel = (level: string) =>
    session.change(forSeat(card.id, (seat) => ({ do: "restyle", seat, level })));
  if (!card.name) {
    return (
      <Button
        icon="close"
        look="quiet"
        label={tr("Remove open seat {number}", { number: seat + 1 })}
        disabled={frame.seats.length <= info.least}
        onClick={() => session.change(removeOpenSeat(card.id))}
      />
    );
  }
  return (
    <>
      {card.bot && (
        <select
          class={css.level}
          aria-label={tr("Level of {name}", { name })}
          value={card.bot}
          onChange={(event) => setLevel(event.currentTarget.value)}
        >
          {info.levels.map((level) => (
            <option key={level} value={level}>
              {levelName(level)}
            </option>
          ))}
        </select>
      )}
      <Button
        icon="up"
        look="quiet"
        label={tr("Move {name} earlier", { name })}
        disabled={seat === 0}
        onClick={() => session.change(move(card.id, -1))}
      />
      <Button
        icon="down"
        class={css.later}
        look="quiet"
        label={tr("Move {name} later", { name })}
        disabled={seat === frame.seats.length - 1}
        onClick={() => session.change(move(card.id, 1))}
      />
    </>
  );
}

function SeatDialog({ session, seat, card, onClose }: SeatProps & { onClose: () => void }) {
  const { colours } = useSite();
  const own = session.tokenOf(seat);
  const [removing, setRemoving] = useState(false);
  const restyle = (style: { name: string } | { colour: string }) =>
    session.change(
      forSeat(card.id, (seat) => ({ do: "restyle", seat, ...style })),
      own,
    );
  const makeHost = () => session.change(forSeat(card.id, (seat) => ({ do: "makehost", seat })));
  const closing = async (done: Promise<boolean>) => {
    const agreed = await done;
    if (agreed) onClose();
    return agreed;
  };
  const remove = () => session.change(vacate(card.id));
  if (removing) {
    const confirmation = {
      title: own
        ? tr("Give up {name}’s seat?", { name: card.name })
        : tr("Remove {name}?", { name: card.name }),
      detail: tr("The seat is opened for anyone to take, and its link stops working."),
      yes: own ? tr("Give it up") : tr("Remove"),
      proceed: () => (own ? session.giveUp(own, vacate(card.id)) : remove()),
    };
    return <Confirm confirmation={confirmation} onClose={onClose} />;
  }
  return (
    <Dialog title={card.name} onClose={onClose}>
      <NameForm
        label={tr("Name")}
        verb={tr("Rename")}
        initial={card.name}
        onName={(name) => closing(restyle({ name }))}
      />
      <fieldset class={css.swatches}>
        <legend>{tr("Colour")}</legend>
        {Object.entries(colours).map(([colour, background]) => (
          <button
            key={colour}
            type="button"
            style={{ background }}
            aria-pressed={colour === card.colour}
            onClick={() => restyle({ colour })}
          >
            {colour === card.colour && <Icon name="tick" />} {colourName(colour)}
          </button>
        ))}
      </fieldset>
      <MenuList>
        {session.value.hosting && !card.host && !card.bot && (
          <Button icon="crown" onClick={() => closing(makeHost())}>
            {tr("Make host")}
          </Button>
        )}
        <Button icon="close" onClick={() => (card.bot ? closing(remove()) : setRemoving(true))}>
          {own ? tr("Give up this seat") : tr("Remove from the table")}
        </Button>
      </MenuList>
    </Dialog>
  );
}
