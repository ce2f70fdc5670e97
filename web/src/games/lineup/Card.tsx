/** A Lucky Break card at full size: what it is, what it does, and to whom. */

import { nameOf } from "../../app/words";
import type { Offer } from "../../protocol";
import { classes } from "../../styles/classes";
import { Icon } from "../../ui/Icon";
import * as css from "./Card.module.css";
import { caseOf, usesOf } from "./lookup";
import { Who } from "./Score";
import { Choices } from "./Sheet";
import type { Props } from "./types";

const ON_A_RIVAL = ["flat-tyre", "look-alike", "detour"];

interface CardProps {
  table: Props;
  card: string;
}

/** What a card does, beside the seat to which it does it. Until a rival is named, that is anyone. */
export function Effect({ table, card, on }: CardProps & { on?: number }) {
  const seat = on ?? (ON_A_RIVAL.includes(card) ? null : table.view.seat);
  return (
    <span class={css.effect}>
      {seat === null ? <Icon name="people" /> : <Who table={table} seat={seat} />}
      <img src={table.art(`effect-${card}`)} alt="" />
    </span>
  );
}

/** It is sized by the text around it. With an `obstacle`, it is greyed, and says why. */
export function Card({
  table,
  card,
  on,
  obstacle,
}: CardProps & { on?: number; obstacle?: string }) {
  const about = table.catalogue.cards[card];
  return (
    <div class={classes(css.card, obstacle && css.greyed)}>
      <img src={table.art(`card-${card}`)} alt="" />
      <Effect table={table} card={card} on={on} />
      <p>
        <strong>{about?.name}</strong> {about?.text}
      </p>
      {obstacle && (
        <p class={css.obstacle}>
          <img src={table.art("later")} alt="" /> {obstacle}
        </p>
      )}
    </div>
  );
}

/** A card that was tapped in the hand, over the rivals or the scenes that it can be played on. */
export function RaisedCard({ table, card }: CardProps) {
  const { frame, catalogue, art, previewed } = table;
  const targets = previewed ? [] : usesOf(table, card);
  const pictureOf = (scene: string) => {
    const state = caseOf(table, table.view.turn, scene);
    return art(`${state === "open" ? "building" : state}-${scene}`);
  };
  return (
    <section class={css.raised} aria-label={catalogue.cards[card]?.name}>
      <Card table={table} card={card} />
      {targets.length > 0 && (
        <div class={css.targets}>
          <Choices
            table={table}
            offers={targets}
            show={(target) =>
              ON_A_RIVAL.includes(card)
                ? [
                    <Who key={target} table={table} seat={Number(target)} />,
                    nameOf(frame, Number(target)),
                  ]
                : [
                    <img key={target} src={pictureOf(target)} alt="" />,
                    catalogue.scenes[target]?.name,
                  ]
            }
          />
        </div>
      )}
    </section>
  );
}

/** A card that is about to be played, and what is wrong with that. A move here is a Short cut's. */
export function Proposed({ offer, ...table }: Props & { offer: Offer }) {
  const [, card = "short-cut", target] = offer.space ? [] : offer.action.split(":");
  const drawback = offer.space ? "roll" : (table.details.catches[card] ?? "wasted");
  return (
    <div class={css.proposed}>
      <Card table={table} card={card} on={ON_A_RIVAL.includes(card) ? Number(target) : undefined} />
      <img src={table.art(`catch-${drawback}`)} alt="" />
    </div>
  );
}
