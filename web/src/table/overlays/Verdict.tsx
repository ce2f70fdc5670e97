import { nameOf } from "../../app/words";
import { strong } from "../../i18n/tags";
import { rich, tr } from "../../i18n/translate";
import type { LogLine } from "../../protocol";
import type { Display } from "../../session/display";
import { classes } from "../../styles/classes";
import { Icon } from "../../ui/Icon";
import { useWhileNew } from "../time";
import * as css from "./Verdict.module.css";

const PRAISE_SECONDS = 2;
const MISS_SECONDS = 4.5;

const UNMARKED: Record<string, string> = {
  not_answered: tr("Not answered."),
  not_ruled: tr("Not ruled on."),
};

const wordsOf = ({ data: { right, result } }: LogLine) =>
  right ? tr("Right!") : (UNMARKED[String(result)] ?? tr("Missed."));

/** How the last question was graded. It stays long enough to learn from, and holds nobody up. */
export function Verdict({ display }: { display: Display }) {
  const { own, log, frame } = display;
  const isAhead = frame.table.settings.answer_ahead || own?.answers;
  const graded = (isAhead && own?.verdict) || log.findLast(({ line }) => line.kind === "graded");
  const entry = useWhileNew(graded, graded?.line.data.right ? PRAISE_SECONDS : MISS_SECONDS);
  // A player's own card tells of their last answer.
  const isOnCard = own?.question?.card.seat === frame.seat;
  if (!entry || display.scene || frame.outcome || isOnCard) return null;
  const { seat, right, answer } = entry.line.data;
  const who =
    seat === display.frame.seat ? "" : tr("{name}:", { name: nameOf(display.frame, Number(seat)) });
  return (
    <p
      key={entry.id}
      class={classes(css.verdict, right === true && css.right)}
      data-part="verdict"
      aria-hidden="true"
    >
      <Icon name={right ? "tick" : "close"} />
      <span>
        {who} {wordsOf(entry.line)}{" "}
        {Boolean(answer) &&
          (right
            ? strong(String(answer))
            : rich("It was <strong>{answer}</strong>", { answer: String(answer), strong }))}
      </span>
    </p>
  );
}

/** The same, on a player's next question. Praise soon goes, and a miss stays to be learnt from. */
export function LastVerdict({ display: { own } }: { display: Display }) {
  const line = own?.answers?.latest;
  const isNew = useWhileNew(own?.verdict ?? undefined, PRAISE_SECONDS);
  if (!line || (line.data.right && !isNew)) return null;
  const { right, question, answer } = line.data;
  return (
    <p class={classes(css.last, right === true && css.right)} data-part="verdict">
      <Icon name={right ? "tick" : "close"} />
      <span>
        <strong>{wordsOf(line)}</strong> {!right && `${question} `}
        <strong>{String(answer)}</strong>
      </span>
    </p>
  );
}
