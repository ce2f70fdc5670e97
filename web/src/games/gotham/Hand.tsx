/** The side's Command cards. A tap previews one, or opens its targets. */

import { useState } from "preact/hooks";
import { counted } from "../../app/words";
import type { Offer } from "../../protocol";
import { Button } from "../../ui/Button";
import { nameOf, offersOf } from "./lookup";
import type { Props, Role } from "./types";

export function Hand({ table, side }: { table: Props; side: Role["side"] }) {
  const hand = table.view.hand ?? [];
  const { deck, played } = table.view.sides[side];
  const bombCostsCard = hand.includes("smoke-bomb") && !table.frame.table.options.free_smoke_bomb;
  return (
    <section class="card">
      <header>
        <h2>{side === "villain" ? "Your cards" : "Team cards"}</h2>
        <small>
          {played ? "Played this round" : "Play one a round"} · {deck} to draw
        </small>
      </header>
      {hand.length === 0 && <p class="gotham-note">None in hand.</p>}
      {bombCostsCard && (hand.length > 1 || played) && (
        <p class="gotham-note gotham-caution">
          {played
            ? "No Smoke Bomb until next round."
            : "Play another card, and there is no Smoke Bomb this round."}
        </p>
      )}
      <ul class="gotham-hand">
        {[...new Set(hand)].map((card) => (
          <Card key={`${card} ${table.frame.step}`} table={table} card={card} />
        ))}
      </ul>
    </section>
  );
}

function Card({ table, card }: { table: Props; card: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const about = table.catalogue.cards[card];
  const copies = table.view.hand?.filter((each) => each === card).length ?? 0;
  const uses = offersOf(table.offers, `card:${card}`);
  const groups = [...new Map(uses.map((use) => [use.group, use])).values()].filter(
    (use) => use.group,
  );
  const atOnce = groups.length === 0 && uses.length === 1 ? uses[0] : undefined;
  const playable = Boolean(atOnce) || groups.length > 0;
  const asking = unfolded && playable;
  const open = asking || groups.some(({ group }) => group === table.group);
  const picked = atOnce?.action === table.previewed;
  const play = () => {
    if (atOnce) return table.pick(atOnce);
    setUnfolded(!open && groups.length > 1);
    table.openGroup(open || groups.length > 1 ? null : (groups[0]?.group ?? null));
  };
  return (
    <li class={asking ? "asking" : undefined}>
      <button
        type="button"
        class="gotham-command"
        disabled={!playable}
        data-action={atOnce?.action}
        data-group={groups.length === 1 ? groups[0]?.group : undefined}
        aria-pressed={atOnce && picked}
        onClick={play}
      >
        <img src={table.art(`card-${card}`)} alt="" />
        {playable && (
          <span class="gotham-play">{picked ? "Confirm" : open ? "Cancel" : "Play"}</span>
        )}
        <b>{about?.name}</b>
        <small>{about?.text}</small>
        {copies > 1 && <span class="gotham-copies">{counted(copies, "card")}</span>}
      </button>
      {asking && <Victims table={table} groups={groups} />}
    </li>
  );
}

/** A card that needs a piece and then a place has a group of offers for each piece. */
function Victims({ table, groups }: { table: Props; groups: Offer[] }) {
  return (
    <div class="gotham-victims">
      <b>Who will it be?</b>
      {groups.map(({ group = null, piece }) => (
        <Button
          key={group}
          data-group={group}
          aria-pressed={group === table.group}
          onClick={() => table.openGroup(group)}
        >
          <img class="gotham-token" src={table.art(piece ?? "")} alt="" />
          {nameOf(table.catalogue, piece ?? "")}
        </Button>
      ))}
    </div>
  );
}
