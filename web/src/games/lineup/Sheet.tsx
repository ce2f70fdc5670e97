/** What every stage is made of: a heading over a size container, and a row of large choices. */

import type { ComponentChildren } from "preact";
import type { Offer } from "../../protocol";
import { classes } from "../../styles/classes";
import { buttonClass } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { RunningOut } from "../../ui/RunningOut";
import * as css from "./Sheet.module.css";
import type { Props } from "./types";

interface SheetProps {
  title: string;
  note?: string;
  /** The title in pictures. */
  signs: ComponentChildren;
  mood?: "right" | "wrong";
  /** It goes by itself after so long. */
  seconds?: number;
  children: ComponentChildren;
}

export function Sheet({ title, note, signs, mood, seconds, children }: SheetProps) {
  return (
    <section class={css.sheet} data-mood={mood}>
      <header class={css.banner}>
        <span class={css.signs}>{signs}</span>
        <h2>
          {title} {note && <small>{note}</small>}
        </h2>
        {seconds && <RunningOut seconds={seconds} />}
      </header>
      <div class={css.body}>{children}</div>
    </section>
  );
}

interface ChoicesProps {
  table: Props;
  offers: Offer[];
  /** The picture and the caption of an offer, from what its action ends in. */
  show: (target: string) => [ComponentChildren, string | undefined];
}

export function Choices({ table, offers, show }: ChoicesProps) {
  const columns = offers.length > 3 ? Math.ceil(offers.length / 2) : offers.length;
  return (
    <div class={css.choices} style={{ "--columns": columns }}>
      {offers.map(({ action, label, warning }) => {
        const [picture, caption] = show(action.split(":").at(-1) ?? "");
        return (
          <button
            key={action}
            type="button"
            class={css.choice}
            aria-label={label}
            data-action={action}
            onClick={() => table.act(action)}
          >
            <span class={css.picture}>{picture}</span>
            <span class={classes(buttonClass("primary"), css.caption)}>
              {columns < 3 && <Icon name="play" class={css.go} />} {caption}
            </span>
            {warning && <Icon name="warning" class={css.warning} />}
          </button>
        );
      })}
    </div>
  );
}
