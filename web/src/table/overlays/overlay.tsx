import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../../i18n/translate";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Recap } from "../chat/Log";
import type { Table } from "../context";
import { Result } from "../result/Result";
import { isCoveringNext } from "../secrets/SecretsSwitch";
import * as css from "./overlay.module.css";
import { Question } from "./Question";

export interface Overlay {
  content?: ComponentChildren;
  /** False too while it is put aside for a look at the board. */
  covers: boolean;
  /** It covers the instrument as well. */
  isWhole?: boolean;
  /** It is the game's own stage. */
  staged?: boolean;
  /** A button for the dock, which puts a card aside or brings it back. */
  toggle?: ComponentChildren;
}

/** One thing at a time covers the board. The first that applies wins. */
export function useOverlay(table: Table): Overlay {
  const { display, kit, game, interruption, controls } = table;
  const { frame, scene } = display;
  const { Stage, isStaged, moments } = kit.module;
  const [aside, putAside] = useState(!controls);
  const [peekingAt, peek] = useState<number | null>(null);
  const cover = (kind: string, content: ComponentChildren, hidden = false): Overlay => ({
    covers: !hidden,
    content: (
      <div
        key={kind}
        class={css.overlay}
        data-overlay={kind}
        data-decision={table.choice.decision}
        hidden={hidden}
      >
        {content}
      </div>
    ),
  });
  // A controller leaves to the TV whatever is not its own player's business.
  const isShown = (seat: unknown) => table.screen !== "controller" || seat === game.player;

  const Scene = scene && moments?.[scene.entry.line.kind]?.Scene;
  if (scene && Scene && isShown(scene.entry.line.data.seat ?? game.player)) {
    const { entry, frame, before } = scene;
    const { view, details } = frame;
    const props = { ...game, frame, view, details, offers: [], line: entry.line, before };
    return cover(
      "moment",
      <>
        <Scene key={entry.id} {...props} />
        <button type="button" class={css.skip} data-skip onClick={controls?.skip}>
          <Icon name="last" class={css.skipIcon} />
          <span class="unseen">{tr("Skip")}</span>
        </button>
      </>,
    );
  }
  if (interruption) return cover("interruption", interruption);
  if (display.busy || (isCoveringNext(table) && frame.question)) return { covers: false };
  if (frame.outcome && !aside) {
    const board = (
      <Button icon="map" look="quiet" onClick={() => putAside(true)}>
        {tr("See the board")}
      </Button>
    );
    return { ...cover("result", <Result table={table}>{board}</Result>), isWhole: true };
  }
  const toggle = frame.outcome && (
    <Button icon="crown" look="primary" onClick={() => putAside(false)}>
      {tr("Show the result")}
    </Button>
  );
  // The TV may have a question in another language, so a controller has its own copy.
  if (table.offers.length === 0 && !isShown(frame.waiting_for) && !frame.question)
    return { covers: false, toggle };
  if (Stage && isStaged?.(game) && (!frame.question || game.group !== null)) {
    return { ...cover("stage", <Stage key={frame.seat} {...game} />), staged: true, toggle };
  }
  // A private question has a card of its own, which nothing here may displace.
  if (frame.question && typeof frame.question.step !== "number") {
    const card = frame.question;
    const question = (
      <Question
        key={`${game.player}/${card.text}`}
        {...{ table, card }}
        offers={table.offers}
        act={(action, answer) => controls?.act(action, answer)}
      >
        {card.seat === frame.seat && !card.answer && <Recap table={table} />}
      </Question>
    );
    const peeking = peekingAt === frame.step;
    return {
      ...cover("question", question, peeking),
      toggle: table.offers.length > 0 && frame.question.seat === game.player && (
        <Button
          icon={peeking ? "back" : "map"}
          look={peeking ? "primary" : undefined}
          onClick={() => peek(peeking ? null : frame.step)}
        >
          {peeking ? tr("Back to the question") : tr("See the board")}
        </Button>
      ),
    };
  }
  return { covers: false, toggle };
}
