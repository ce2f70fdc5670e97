/** A player's private question, which stays put over the board while the game goes on behind it. */

import { useState } from "preact/hooks";
import { tr } from "../../i18n/translate";
import type { OwnAnswers } from "../../protocol";
import { classes } from "../../styles/classes";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import type { Table } from "../context";
import * as css from "./OwnQuestion.module.css";
import type { Overlay } from "./overlay";
import { Question } from "./Question";
import { LastVerdict } from "./Verdict";

const KEPT = {
  right: tr("A right answer is kept for your next turn."),
  right_with_choices: tr("A right choice is kept for your next turn."),
  missed: tr("You missed the question for your next turn."),
};

export function useOwnQuestion(table: Table): Pick<Overlay, "content" | "toggle"> {
  const { display, controls, interruption } = table;
  const { question, answers } = display.own ?? {};
  const [asideAt, putAside] = useState("");
  if (!question || !controls || interruption) return {};

  const { card, step, offers, isInTurn } = question;
  // It comes back by itself for the next question, or when the table starts to wait for it.
  const moment = `${card.seat}/${step}/${isInTurn}`;
  const isAside = asideAt === moment;
  const purpose = card.practice
    ? tr("Just for practice")
    : isInTurn
      ? undefined
      : tr("For your next turn");
  const isAlone = card.seat === display.frame.seat;
  return {
    content: (
      <div
        class={classes(css.layer, card.practice && css.practice)}
        data-overlay="question"
        data-decision={`${card.seat}/${step}`}
        hidden={isAside}
      >
        <Question
          {...{ table, card, offers, purpose }}
          act={controls.answer}
          above={isAlone && !card.answer && <LastVerdict display={display} />}
        >
          {card.stage === "appealed" && !isInTurn && (
            <p class={css.note}>{tr("Your appeal is heard when your turn comes.")}</p>
          )}
          {card.practice && <Kept kept={answers?.kept} />}
        </Question>
      </div>
    ),
    toggle: (
      <Button
        icon={isAside ? "back" : "map"}
        look={isAside ? "primary" : undefined}
        onClick={() => putAside(isAside ? "" : moment)}
      >
        {isAside ? tr("Back to the question") : tr("See the board")}
      </Button>
    ),
  };
}

/** Tells a player who has nothing left to answer how their next turn stands. */
export function KeptNotice({ table: { display, interruption } }: { table: Table }) {
  const { question, answers } = display.own ?? {};
  const isWaiting = display.frame.seat !== null && display.frame.legal.length === 0;
  if (question || interruption || display.scene || !isWaiting) return null;
  return <Kept kept={answers?.kept} class={css.notice} />;
}

function Kept({ kept, class: place }: { kept: OwnAnswers["kept"]; class?: string }) {
  if (!kept) return null;
  return (
    <p class={classes(css.note, place)} data-part="kept">
      <Icon name={kept === "missed" ? "close" : "tick"} /> {KEPT[kept]}
    </p>
  );
}
