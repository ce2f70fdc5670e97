/** The spaces that can be chosen. They are one stop for Tab, and the arrow keys go among them. */

import { useState } from "preact/hooks";
import type { Layout, Piece, Space } from "../protocol";
import { classes } from "../styles/classes";
import type { Choice } from "./choice";
import { boxOf, clearance, nearest, type Point, prizes, spacesOf } from "./geometry";
import * as css from "./Targets.module.css";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** How poorly `to` answers an arrow pressed at `from`: infinitely, if it lies the other way. */
function awkwardness(from: Space, to: Space, arrow: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const along = x * arrow.x + y * arrow.y;
  return along > 0 ? along + 2 * Math.abs(x * arrow.y + y * arrow.x) : Number.POSITIVE_INFINITY;
}

interface Props {
  layout: Layout;
  choice: Choice;
  pieces: Piece[];
  /** Where the piece stands. */
  from: string | undefined;
  onFocus(space: string): void;
}

export function Targets({ layout, choice, pieces, from, onFocus }: Props) {
  const labels = new Map(choice.targets.map((offer) => [offer.space ?? "", offer.label]));
  const targets = [...labels].flatMap(([id, label]) => {
    const space = layout.spaces[id];
    return space ? [{ id, label, space }] : [];
  });
  const glowing = prizes(layout, pieces, choice.targets);
  const isFruitless = (id: string) => choice.targets.some((it) => it.space === id && it.fruitless);
  const taken = pieces.map(({ space }) => space);
  const ids = targets.map(({ id }) => id);
  const room = clearance(layout, spacesOf(layout, ids));
  const start = layout.spaces[from ?? ""];
  const [focused, setFocused] = useState(() => start && nearest(layout, ids, start, layout.width));
  const chosen = choice.space ?? choice.moving?.space;
  const stop = chosen ?? focused ?? ids[0];

  const step = (event: KeyboardEvent, here: Space) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const costs = targets.map(({ space }) => awkwardness(here, space, arrow));
    const least = Math.min(...costs);
    if (!Number.isFinite(least)) return;
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button");
    buttons?.[costs.indexOf(least)]?.focus({ preventScroll: true });
  };
  const arrive = (id: string, button: HTMLElement) => {
    setFocused(id);
    if (button.matches(":focus-visible")) onFocus(id);
  };

  return (
    <div class={classes(chosen && css.previewing)} style={{ "--room": `${room}px` }}>
      {targets.map(({ id, label, space }) => (
        <button
          key={id}
          type="button"
          class={classes(
            css.target,
            space.width > layout.cell ? css.building : taken.includes(id) && css.taken,
          )}
          data-notable={glowing.includes(id) || undefined}
          data-fruitless={isFruitless(id) || undefined}
          style={boxOf(space)}
          data-target={id}
          title={label}
          aria-label={label}
          aria-pressed={id === chosen}
          tabIndex={id === stop ? 0 : -1}
          onKeyDown={(event) => step(event, space)}
          onFocus={(event) => arrive(id, event.currentTarget)}
        />
      ))}
    </div>
  );
}
