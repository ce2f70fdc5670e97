import { useState } from "preact/hooks";
import type { Hint } from "../../protocol";
import { ownSteps } from "../../session/ownQuestions";
import { attempt } from "../../ui/Toast";
import type { Table } from "../context";
import { fullLabel } from "./label";

/** Whether the game itself waits for this viewer, as it does not in a vote or an appeal. */
export const isOwnDecision = ({ offers, game, display: { frame } }: Table) =>
  offers.length > 0 && !frame.ballot && frame.waiting_for === game.player;

/** The way to ask for a hint, where there is one to be had, and then its words. */
export function useHint(table: Table) {
  const { display, controls, offers, choice, kit } = table;
  const [hint, setHint] = useState<Hint>();
  if (!isOwnDecision(table) || !display.frame.may_hint) return {};

  const offerOf = (hint?: Hint) => offers.find(({ action }) => action === hint?.action);
  const ask = async () => {
    const given = await controls?.hint();
    const offer = offerOf(given);
    if (offer?.space) choice.lookAt(offer);
    else if (offer && kit.module.presents?.(offer))
      choice.change({ group: null, space: null, action: offer.action });
    setHint(given);
  };
  const hinted =
    hint?.step === display.frame.step + ownSteps(display.frame) ? offerOf(hint) : undefined;
  return {
    ask: () => attempt(ask()),
    given: hinted && (
      <>
        <strong>{fullLabel(table, hinted)}.</strong> {hint?.reason}
      </>
    ),
  };
}
