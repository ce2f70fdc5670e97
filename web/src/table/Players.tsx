import { nameOf } from "../app/words";
import type { SeatCard } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { scrolling } from "../ui/scrolling";
import type { Table } from "./context";

function presence(card: SeatCard): string | false {
  if (card.bot) return `${card.bot} bot`;
  if (card.stand_in) return "bot standing in";
  return !card.connected && "away";
}

export function Players({ table: { display, kit, game, controls } }: { table: Table }) {
  const { frame } = display;
  const { SeatNote } = kit.module;
  return (
    <ol class="players" {...scrolling("Players")}>
      {frame.seats.map((card, seat) => {
        const notes = [
          seat === frame.seat && !card.replaced && "you",
          card.host && "host",
          controls && presence(card),
        ];
        return (
          <li key={seat} aria-current={seat === frame.waiting_for}>
            <Avatar card={card} seat={seat} />
            <div>
              <strong>{nameOf(frame, seat)}</strong>{" "}
              <small>{notes.filter(Boolean).join(" · ")}</small>
              {card.role && <small class="role">{card.role}</small>}
              {SeatNote && (
                <div class="seat-note">
                  <SeatNote {...game} seat={seat} />
                </div>
              )}
            </div>
            {controls?.manage && !card.bot && (
              <Button
                icon="more"
                look="quiet"
                label={`Seat of ${card.name}`}
                onClick={() => controls.manage?.(seat)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** On a phone the list of players is far down the page, so its gist goes above the board. */
export function Scores({ table: { display, kit, game } }: { table: Table }) {
  const { seats, waiting_for } = display.frame;
  const { Score } = kit.module;
  if (!Score) return null;
  return (
    <ol class="scores" aria-hidden="true">
      {seats.map((card, seat) => (
        <li key={seat} aria-current={seat === waiting_for}>
          <Avatar card={card} seat={seat} />
          <div>
            <small>
              {seat === display.frame.seat && !card.replaced ? "You" : nameOf(display.frame, seat)}
            </small>
            <Score {...game} seat={seat} />
          </div>
        </li>
      ))}
    </ol>
  );
}
