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
import type { Props, Role } from "./types";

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
        <Card key={card} table={table} card={card} side={side} />
      ))}
    </fieldset>
  );
}

function Card({ table, card, side }: { table: Props; card: string; side: Role["side"] }) {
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
  useToast(timesRead > 0 && `${explained(name)} ${whyNot(table, card, side)}`, timesRead);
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

/** What a card is waiting for, when its side could play one. */
const NEEDS: Record<string, string> = {
  reroll: tr("It is too late, once a piece has moved on the roll."),
  batmobile: tr("This Hero must be on a street first."),
  interrogation: tr("Every Minion is carrying something."),
};

function whyNot({ view, offers }: Props, card: string, side: Role["side"]): string {
  if (card === "smoke-bomb") return tr("You are asked about it when loot is captured.");
  if (view.sides[side].played) return tr("Your side has played its one card of this round.");
  const isMoving = offersOf(offers, "move").length > 0;
  return (isMoving && NEEDS[card]) || tr("Cards are played when it is your move.");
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
