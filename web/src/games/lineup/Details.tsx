/** The game at length, and in words: the hand, everyone's cases, and the crimes. */

import { nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import { Card } from "./Card";
import * as css from "./Details.module.css";
import { caseOf, focusOf, type SeatProps } from "./lookup";
import { Who } from "./Score";
import type { Props } from "./types";

export function Details(table: Props) {
  const { frame, view, details, catalogue, art } = table;
  const focus = focusOf(table);
  return (
    <div class="stack">
      {view.hand.length > 0 && (
        <ul class={css.cards} aria-label={tr("Your Lucky Break cards")}>
          {view.hand.map((card, place) => (
            <li key={place}>
              <Card table={table} card={card} obstacle={details.obstacles[card]} />
            </li>
          ))}
        </ul>
      )}
      <InEffect
        table={table}
        seats={[focus, ...[...frame.seats.keys()].filter((seat) => seat !== focus)]}
      />
      <p>
        {tr("Land on a star to draw a card. Play it as you draw it, or before a roll or a lineup.")}
      </p>
      <ul class={css.list} aria-label={tr("Players")}>
        {frame.seats.map((card, seat) => (
          <li key={card.id}>
            <Who table={table} seat={seat} />
            <p>
              <strong>{nameOf(frame, seat)}</strong> <Standing table={table} seat={seat} />
            </p>
          </li>
        ))}
      </ul>
      <p>{tr("A right pick adds a face to your lineups, and a wrong one takes one away.")}</p>
      <h3>{tr("The crimes")}</h3>
      <ul class={css.list}>
        {Object.entries(catalogue.scenes).map(([scene, { name, crime }]) => (
          <li key={scene}>
            <img src={art(`${caseOf(table, focus, scene)}-${scene}`)} alt="" />
            <p>
              <strong>{name}</strong> {crime}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The cards that the badges on these seats stand for. */
function InEffect({ table, seats }: { table: Props; seats: number[] }) {
  const cards = seats.flatMap((seat) =>
    [...new Set(table.details.waiting[seat])].map((card) => ({ seat, card })),
  );
  if (cards.length === 0) return null;
  return (
    <ul class={css.cards} data-part="in-effect">
      {cards.map(({ seat, card }) => (
        <li key={`${seat} ${card}`}>
          <Card table={table} card={card} on={seat} />
        </li>
      ))}
    </ul>
  );
}

export function SeatNote({ seat, ...table }: Props & { seat: number }) {
  return (
    <div class={css.note}>
      <Standing table={table} seat={seat} />
      <InEffect table={table} seats={[seat]} />
    </div>
  );
}

function Standing({ table: { view, details, catalogue }, seat }: SeatProps) {
  const { scenes, cards } = catalogue;
  const named = (keys: string[], things: Record<string, { name: string }>) =>
    keys.map((key) => things[key]?.name ?? key);
  const solved = view.solved[seat] ?? [];
  const carried = view.face_down[seat] ?? [];
  const waiting = details.waiting[seat] ?? [];
  const notes = [
    tr("{solved} of {goal} solved", { solved: solved.length, goal: view.goals[seat] ?? 0 }),
    solved.length > 0 && tr("Solved: {scenes}", { scenes: named(solved, scenes) }),
    carried.length > 0 && tr("Faces seen: {scenes}", { scenes: named(carried, scenes) }),
    tr("Next lineup: {size, plural, one {# face} other {# faces}}", {
      size: details.sizes[seat] ?? 0,
    }),
    tr("{count, plural, one {# card} other {# cards}}", { count: view.hand_sizes[seat] ?? 0 }),
    waiting.length > 0 && tr("In effect: {cards}", { cards: named(waiting, cards) }),
  ];
  return <span>{notes.filter(Boolean).join(" · ")}</span>;
}
