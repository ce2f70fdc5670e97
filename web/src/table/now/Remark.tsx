/** The line under the prompt: a hint, a message, a first-time tip, or what has just happened. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useStore } from "../../app/store";
import { preferences } from "../../device/preferences";
import { classes } from "../../styles/classes";
import { Icon } from "../../ui/Icon";
import { LogText } from "../chat/Log";
import type { Table } from "../context";
import { isCoveringNext } from "../secrets/SecretsSwitch";
import { useWhileNew } from "../time";
import { isOwnDecision } from "./hint";
import { lastSetback, newsBesidePrompt } from "./news";
import * as css from "./Remark.module.css";
import { hasRoomForTip } from "./roomForTip";

const MESSAGE_SECONDS = 7;

interface Props {
  table: Table;
  tips: Record<string, string>;
  hint: ComponentChildren;
}

export function Remark({ table, tips, hint }: Props) {
  const { display, kit, game, choice } = table;
  const { log } = display;
  // A question's card has its own account of what has happened.
  const setback =
    isOwnDecision(table) && !display.frame.question
      ? lastSetback(display, (line) => kit.module.concerns?.(line, game))
      : undefined;
  const tip = useTip(table, setback ? {} : tips);
  // The tip is about the plain move, and not about a card that is being aimed.
  const isAiming = choice.group !== null || (choice.action !== null && choice.space === null);
  const message = useWhileNew(
    log.findLast(({ line }) => line.kind === "chat"),
    MESSAGE_SECONDS,
  );
  const advice = hint ?? (message || isAiming ? undefined : tip);
  const isIdle = table.offers.length === 0 && !isCoveringNext(table);
  const news = message ?? (isIdle ? newsBesidePrompt(display) : setback);
  return (
    <>
      <div aria-live="polite">
        {advice && (
          <p class={css.remark} data-part="advice">
            <Icon name="bulb" /> {advice}
          </p>
        )}
      </div>
      {/* The announcer reads it out, and the log has the whole of it. */}
      {!advice && news && (
        <p class={classes(css.news, message && css.message)} data-part="news" aria-hidden="true">
          <LogText line={news.line} />
        </p>
      )}
    </>
  );
}

/** A tip counts as seen once its decision has been made. */
function useTip(table: Table, tips: Record<string, string>): string | undefined {
  const { frame } = table.display;
  const { tips: wanted, tipsSeen } = useStore(preferences);
  const phase = String(frame.view?.phase);
  const id = `${frame.table.game}/${phase}`;
  // Reading a tip would cost the player part of a timed look, and is no use once they have answered.
  const isDue = isOwnDecision(table) && table.game.countdown === null && !frame.question?.answer;
  const tip =
    wanted && isDue && hasRoomForTip(frame) && !tipsSeen.includes(id) ? tips[phase] : undefined;
  useEffect(() => {
    if (tip) return () => preferences.update({ tipsSeen: [...preferences.value.tipsSeen, id] });
  }, [tip]);
  return tip;
}
