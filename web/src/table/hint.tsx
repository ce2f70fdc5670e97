import { useState } from "preact/hooks";
import type { Hint } from "../protocol";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { attempt } from "../ui/Toast";
import type { Table } from "./context";
import { fullLabel } from "./label";

/** Whether the game itself waits for this viewer, as it does not in a vote or an appeal. */
export const isOwnDecision = ({ offers, display: { frame } }: Table) =>
  offers.length > 0 && !frame.ballot && frame.waiting_for === frame.seat;

/** The button that asks for a hint, and then the note that gives it. */
export function useHint(table: Table) {
  const { display, controls, offers, choice } = table;
  const [hint, setHint] = useState<Hint>();
  if (!isOwnDecision(table) || !display.frame.may_hint) return {};

  const offerOf = (hint?: Hint) => offers.find(({ action }) => action === hint?.action);
  const ask = async () => {
    const given = await controls?.hint();
    const offer = offerOf(given);
    if (offer?.space) choice.lookAt(offer);
    setHint(given);
  };
  const button = (
    <div class="hint-button">
      <Button icon="bulb" look="quiet" onClick={() => attempt(ask())}>
        Hint
      </Button>
    </div>
  );
  const hinted = offerOf(hint);
  const note = hinted && hint?.step === display.frame.step && (
    <Note
      icon="bulb"
      text={
        <>
          <strong>{fullLabel(table, hinted)}.</strong> {hint.reason}
        </>
      }
    />
  );
  return { button, note };
}
