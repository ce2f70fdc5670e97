/** The one thing to do now: whose turn it is, the die, the prompt, and the buttons. */

import type { ComponentChildren } from "preact";
import { useSite } from "../../app/site";
import { clock, nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import type { Display } from "../../session/display";
import { classes } from "../../styles/classes";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Table } from "../context";
import { isCoveringNext, SecretsSwitch } from "../secrets/SecretsSwitch";
import { useClock } from "../time";
import { Die } from "./Die";
import { useHint } from "./hint";
import * as css from "./Now.module.css";
import { isPromptStale, linePlaying } from "./news";
import { Remark } from "./Remark";

const URGENT_SECONDS = 10;

interface Props {
  table: Table;
  /** By phase. */
  tips: Record<string, string>;
  /** Buttons. */
  children: ComponentChildren;
}

export function Now({ table, tips, children }: Props) {
  const { display, offers } = table;
  const { colours } = useSite();
  const hint = useHint(table);
  const seat = (isCoveringNext(table) ? display.frame.seat : display.frame.waiting_for) ?? -1;
  const card = display.frame.seats[seat];
  return (
    <section
      class={classes(css.now, offers.length > 0 && css.yours)}
      style={{ "--seat": colours[card?.colour ?? ""] }}
      aria-label={tr("Now")}
    >
      <div class={css.turn}>
        <SecretsSwitch table={table}>
          {card && <Avatar key={seat} card={card} seat={seat} class={css.avatar} />}
        </SecretsSwitch>
        <div class={css.words}>
          <p class={classes(css.prompt, linePlaying(display) && css.passing)} data-part="prompt">
            {wordsOf(table)}
          </p>
          <Remark table={table} tips={tips} hint={hint.given} />
        </div>
        <div class={css.counters}>
          <Timer display={display} />
          <Die log={display.log} />
        </div>
      </div>
      <div class={css.buttons}>
        {hint.ask && <Button icon="bulb" look="quiet" label={tr("Hint")} onClick={hint.ask} />}
        {children}
      </div>
    </section>
  );
}

function wordsOf(table: Table): string {
  const { frame, player } = table.display;
  const { group, targets } = table.choice;
  if (isPromptStale(table.display))
    return linePlaying(table.display)?.line.text ?? tr("One moment…");
  if (frame.outcome) return tr("Game over");
  if (isCoveringNext(table)) return tr("Have a good look, then hide it.");
  if (group !== null)
    return targets.length > 0
      ? tr("{group}: choose a marked space.", { group })
      : tr("{group}: take your pick.", { group });
  // The prompt says "you", which on a shared device could be anyone.
  return player === undefined
    ? frame.prompt
    : tr("{name}: {prompt}", { name: nameOf(frame, player), prompt: frame.prompt });
}

function Timer({ display }: { display: Display }) {
  const left = useClock(display, "timer", 1000);
  if (left === null) return null;
  return (
    <span
      class={classes(css.timer, left < URGENT_SECONDS && css.urgent)}
      role="timer"
      aria-label={tr("Time left")}
    >
      <Icon name="clock" /> {clock(Math.ceil(left))}
    </span>
  );
}
