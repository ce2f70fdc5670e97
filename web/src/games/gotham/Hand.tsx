/** The side's Command cards. A tap previews one, or opens its targets. */

import { useState } from "preact/hooks";
import { nameOf as seatName } from "../../app/words";
import { tr } from "../../i18n/translate";
import type { Offer } from "../../protocol";
import { classes } from "../../styles/classes";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { useToast } from "../../ui/Toast";
import * as css from "./Hand.module.css";
import { nameOf, offersOf } from "./lookup";
import type { Props } from "./types";

export function Hand(table: Props) {
  const { view, details, frame, player, covered, uncover } = table;
  const side = details.roles[player ?? -1]?.side;
  if (player === null || !side || view.outcome) return null;
  const count = view.sides[side].hand;
  // The Villain has a list to look at, even with no cards.
  if (covered.includes(player) && (count > 0 || side === "villain")) {
    const name = seatName(frame, player);
    return (
      <div class={css.hand}>
        <button
          type="button"
          class={classes(css.card, css.back)}
          data-side={side}
          data-uncover={player}
          aria-label={
            side === "villain"
              ? tr("Show {name}’s mission and cards", { name })
              : tr("Show {name}’s cards", { name })
          }
          onClick={() => uncover(player)}
        >
          {side === "villain" && <img src={table.art("loot")} alt="" />}
          <Icon name="eye" />
          {count > 0 && <b class={css.count}>{count}</b>}
        </button>
      </div>
    );
  }
  if (count === 0) return null;
  return (
    <fieldset
      class={css.hand}
      aria-label={side === "villain" ? tr("Your cards") : tr("Team cards")}
    >
      {[...new Set(view.hand)].map((card) => (
        <Card key={card} table={table} card={card} />
      ))}
    </fieldset>
  );
}

function Card({ table, card }: { table: Props; card: string }) {
  const { step } = table.frame;
  const [askedAt, ask] = useState<number | null>(null);
  const [timesRead, read] = useState(0);
  const { name = card, text = "" } = table.catalogue.cards[card] ?? {};
  const copies = table.view.hand?.filter((each) => each === card).length ?? 0;
  const uses = offersOf(table.offers, `card:${card}`);
  const groups = [...new Map(uses.map((use) => [use.group, use])).values()].filter(
    (use) => use.group,
  );
  const atOnce = groups.length === 0 && uses.length === 1 ? uses[0] : undefined;
  const isPlayable = Boolean(atOnce) || groups.length > 0;
  const isOpen = groups.some(({ group }) => group === table.group);
  const isChosen = isOpen || atOnce?.action === table.previewed;
  const explained = (card: string) => tr("{card}: {effect}", { card, effect: text });
  useToast(isChosen && groups.length < 2 && explained(name));
  useToast(timesRead > 0 && `${explained(name)} ${table.details.obstacles[card] ?? ""}`, timesRead);
  const tap = () => {
    if (atOnce) table.pick(atOnce);
    else if (!isPlayable) read(timesRead + 1);
    else if (isOpen) table.openGroup(null);
    else if (groups.length === 1) table.openGroup(groups[0]?.group ?? null);
    else {
      table.openGroup(null);
      ask(step);
    }
  };
  return (
    <>
      <button
        type="button"
        class={classes(css.card, isPlayable && css.playable)}
        data-action={atOnce?.action}
        data-group={groups[0]?.group}
        aria-label={explained(copies > 1 ? `${name} × ${copies}` : name)}
        data-meaning={`${card} ${isChosen}`}
        aria-pressed={isPlayable ? isChosen : undefined}
        onClick={tap}
      >
        <img src={table.art(`card-${card}`)} alt="" />
        {copies > 1 && <b class={css.count}>{copies}</b>}
      </button>
      {askedAt === step && isPlayable && (
        <Dialog title={name} onClose={() => ask(null)}>
          <p>{text}</p>
          <Victims table={table} groups={groups} onChosen={() => ask(null)} />
        </Dialog>
      )}
    </>
  );
}

interface VictimsProps {
  table: Props;
  groups: Offer[];
  onChosen(): void;
}

/** A card that needs a piece and then a place has a group of offers for each piece. */
function Victims({ table, groups, onChosen }: VictimsProps) {
  const choose = (group: string | null) => {
    onChosen();
    table.openGroup(group);
  };
  return (
    <div class={css.victims}>
      {groups.map(({ group = null, piece }) => (
        <Button key={group} class={css.victim} data-group={group} onClick={() => choose(group)}>
          <img src={table.art(piece ?? "")} alt="" width={48} height={48} />
          {nameOf(table.catalogue, piece ?? "")}
        </Button>
      ))}
    </div>
  );
}
