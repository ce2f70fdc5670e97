/** The podium, and then the most-missed questions: each is asked, and then answered. */

import { useLayoutEffect } from "preact/hooks";
import { useGameInfo } from "../app/site";
import { useStore } from "../app/store";
import { useLoaded } from "../app/useLoaded";
import type { Teacher } from "../classroom/api";
import { Saved } from "../device/storage";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import type { Projection } from "../protocol";
import { Button } from "../ui/Button";
import { projectorApi } from "./api";
import * as css from "./Ending.module.css";
import { MissedQuestion } from "./MissedQuestion";
import { Podium } from "./Podium";
import { ScreenTools } from "./ScreenTools";

/** A presenter's clicker sends these too. */
const KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** How far this tab has got, which lasts through a reload. The podium is step 0. */
const place = new Saved("projector", { lesson: "", step: 0 }, "sessionStorage");

interface Props {
  shown: Projection;
  teacher: Teacher;
  kit: Kit;
}

export function Ending({ shown, teacher, kit }: Props) {
  const asks = useGameInfo(shown.info.game).has_questions;
  const { value: missed = [], error } = useLoaded(
    async () => (asks ? (await projectorApi.missed(teacher)).questions : []),
    [],
  );
  const lesson = `${teacher.code}/${shown.lesson}`;
  const saved = useStore(place);
  const last = 2 * missed.length;
  const step = saved.lesson === lesson ? Math.min(saved.step, last) : 0;
  const go = (by: number) => place.update({ lesson, step: Math.max(0, step + by) % (last + 1) });
  // Not after the next paint: a key pressed meanwhile would act on the slide before.
  useLayoutEffect(() => {
    const onKey = ({ key, repeat, target }: KeyboardEvent) => {
      const isFree = target === document.body && (key === " " || key === "Enter");
      const by = isFree ? 1 : KEYS[key];
      if (by && !repeat && !(target as Element).closest("dialog")) go(by);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const number = Math.ceil(step / 2);
  const question = missed[number - 1];
  const isAnswered = step % 2 === 0;
  const onward = step === last ? tr("Back to the podium") : tr("Next question");
  return (
    <>
      {question ? (
        <MissedQuestion key={number} {...{ question, number, isAnswered }} count={missed.length} />
      ) : (
        <Podium shown={shown} kit={kit} />
      )}
      <footer class={css.steps}>
        <ScreenTools />
        {error && <p role="alert">{error.message}</p>}
        {question && <Button icon="back" label={tr("Back")} onClick={() => go(-1)} />}
        {last > 0 && (
          <Button key="next" icon="next" look="primary" onClick={() => go(1)}>
            {!question
              ? tr("The trickiest questions")
              : isAnswered
                ? onward
                : tr("Show the answer")}
          </Button>
        )}
      </footer>
    </>
  );
}
