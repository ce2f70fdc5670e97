import { useState } from "preact/hooks";
import { useSite } from "../app/site";
import { capitalised, nameOf } from "../app/words";
import type { GameInfo, SeatCard } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { NameForm } from "../ui/NameForm";
import type { LobbyProps } from "./Lobby";

type Props = LobbyProps & { info: GameInfo };
type SeatProps = Props & { seat: number; card: SeatCard };

export function Seats(props: Props) {
  const { frame, sitting, info } = props;
  const order: (number | string)[] = [...frame.seats.keys()];
  const vacant = frame.seats.findIndex((card) => !card.name);
  const hasRoom = order.length < info.most;
  const arrange = (seats: typeof order) => sitting.command({ do: "arrange", seats });
  return (
    <>
      <ol class="seats">
        {frame.seats.map((card, seat) => (
          <Seat key={seat} {...props} seat={seat} card={card} />
        ))}
      </ol>
      {sitting.value.hosting && (
        <div class="row">
          {(hasRoom || vacant >= 0) && (
            <Button
              icon="bot"
              onClick={() =>
                arrange(vacant < 0 ? [...order, "normal"] : order.with(vacant, "normal"))
              }
            >
              Add a bot
            </Button>
          )}
          {hasRoom && (
            <Button icon="plus" onClick={() => arrange([...order, "human"])}>
              Add an open seat
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Seat(props: SeatProps) {
  const { frame, sitting, seat, card } = props;
  const [editing, setEditing] = useState(false);
  const own = sitting.tokenOf(seat) !== null;
  const { hosting } = sitting.value;
  const away = card.name && !card.bot && !card.connected;
  const notes = [card.role, own && "You", card.host && "Host", away && "Away"].filter(Boolean);
  return (
    <li class={card.name ? "seat" : "seat vacant"}>
      <Avatar card={card} seat={seat} />
      <span class="seat-name">
        <strong>{card.name || "Open seat"}</strong>
        <small>{notes.join(" · ")}</small>
      </span>
      {hosting ? <Arrangers {...props} /> : card.bot && <span class="tag">{card.bot} bot</span>}
      {card.name && (own || hosting) && (
        <Button
          icon="more"
          look="quiet"
          label={`Change ${nameOf(frame, seat)}`}
          onClick={() => setEditing(true)}
        />
      )}
      {editing && <Restyle {...props} onClose={() => setEditing(false)} />}
    </li>
  );
}

/** The host's controls for one seat: a bot's level, and its place in the order. */
function Arrangers({ frame, sitting, info, seat, card }: SeatProps) {
  const order: (number | string)[] = [...frame.seats.keys()];
  const name = nameOf(frame, seat);
  const arrange = (seats: typeof order) => sitting.command({ do: "arrange", seats });
  const swap = (other: number) => arrange(order.with(seat, other).with(other, seat));
  if (!card.name) {
    return (
      <Button
        icon="close"
        look="quiet"
        label={`Remove open seat ${seat + 1}`}
        disabled={order.length <= info.least}
        onClick={() => arrange(order.toSpliced(seat, 1))}
      />
    );
  }
  return (
    <span class="seat-tools">
      {card.bot && (
        <select
          aria-label={`Level of ${name}`}
          value={card.bot}
          onChange={(event) => arrange(order.with(seat, event.currentTarget.value))}
        >
          {info.levels.map((level) => (
            <option key={level} value={level}>
              {capitalised(level)}
            </option>
          ))}
        </select>
      )}
      <Button
        icon="up"
        look="quiet"
        label={`Move ${name} earlier`}
        disabled={seat === 0}
        onClick={() => swap(seat - 1)}
      />
      <Button
        icon="down"
        look="quiet"
        label={`Move ${name} later`}
        disabled={seat === order.length - 1}
        onClick={() => swap(seat + 1)}
      />
    </span>
  );
}

function Restyle({ frame, sitting, seat, card, onClose }: SeatProps & { onClose: () => void }) {
  const { colours } = useSite();
  const own = sitting.tokenOf(seat);
  const token = own ?? sitting.bestToken;
  const closing = async (done: Promise<boolean>) => {
    const agreed = await done;
    if (agreed) onClose();
    return agreed;
  };
  const remove = () => {
    const order: (number | string)[] = [...frame.seats.keys()];
    if (card.bot) return sitting.command({ do: "arrange", seats: order.with(seat, "human") });
    return sitting.command({ do: "remove", seat }, token);
  };
  return (
    <Dialog title={card.name} onClose={onClose}>
      <NameForm
        label="Name"
        verb="Rename"
        initial={card.name}
        onName={(name) => closing(sitting.command({ do: "restyle", seat, name }, token))}
      />
      <fieldset class="swatches">
        <legend>Colour</legend>
        {Object.entries(colours).map(([colour, background]) => (
          <button
            key={colour}
            type="button"
            style={{ background }}
            aria-pressed={colour === card.colour}
            onClick={() => sitting.command({ do: "restyle", seat, colour }, token)}
          >
            {colour === card.colour && <Icon name="tick" />} {capitalised(colour)}
          </button>
        ))}
      </fieldset>
      <div class="menu">
        {sitting.value.hosting && !card.host && !card.bot && (
          <Button icon="crown" onClick={() => closing(sitting.command({ do: "makehost", seat }))}>
            Make host
          </Button>
        )}
        <Button icon="close" onClick={() => closing(remove())}>
          {own ? "Give up this seat" : "Remove from the table"}
        </Button>
      </div>
    </Dialog>
  );
}
