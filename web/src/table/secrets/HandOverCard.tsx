/** Asks for the one who may see a secret. It needs no reading: their eye is open, the others' shut. */

import { useSite } from "../../app/site";
import { tr } from "../../i18n/translate";
import { lockOnArrival } from "../../input/gestures";
import type { Frame } from "../../protocol";
import type { HandOver } from "../../session/SharedDevice";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import * as css from "./HandOverCard.module.css";
import { Watcher } from "./Watcher";

interface Props {
  frame: Frame;
  handOver: HandOver;
  /** The seats on this device. */
  seats: number[];
  onTake(): void;
  onCancel(): void;
}

export function HandOverCard({ frame, handOver, seats, onTake, onCancel }: Props) {
  const { seat, offer, isRequested } = handOver;
  const { colours } = useSite();
  const card = frame.seats[seat];
  if (!card) return null;
  const others = frame.seats.map((other, number) =>
    seats.includes(number) && !card.team.includes(number) ? (
      <Watcher key={number} card={other} seat={number} sign="eyeShut" class={css.other} />
    ) : null,
  );
  return (
    <section class={css.handOver} style={{ "--seat": colours[card.colour] }}>
      <h2 class={css.title}>{tr("For {name}’s eyes only", { name: card.name })}</h2>
      <button
        key={seat}
        ref={lockOnArrival}
        type="button"
        class={css.take}
        data-hand-over={seat}
        data-action={offer?.action}
        onClick={onTake}
      >
        <Watcher card={card} seat={seat} sign="eye" class={css.owner} />
        <strong>{tr("I am {name}", { name: card.name })}</strong>
        {offer && (
          <span>
            <Icon name="clock" /> {offer.label}
          </span>
        )}
      </button>
      <p class={css.others}>
        {others}
        <span class="unseen">{tr("Everyone else, look away.")}</span>
      </p>
      {isRequested && (
        <Button icon="close" look="quiet" onClick={onCancel}>
          {tr("Cancel")}
        </Button>
      )}
    </section>
  );
}
