/** The strip under the prompt: a team's vote, a hint, or a first-time tip. */

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../app/store";
import { nameOf, namesOf } from "../app/words";
import { preferences } from "../device/preferences";
import type { Ballot, Frame, Hint } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { attempt } from "../ui/Toast";
import type { Table } from "./TableScreen";

export function Notes({ table, tips }: { table: Table; tips: Record<string, string> }) {
  const { frame } = table.show;
  const phase = String(frame.view?.phase);
  const deciding = table.offers.length > 0 && !frame.ballot && frame.waiting_for === frame.seat;
  // Reading a tip would cost the player part of a timed look.
  const tip = deciding && table.game.countdown === null && tips[phase];
  return (
    <div class="notes" aria-live="polite">
      {frame.ballot && <Tally frame={frame} ballot={frame.ballot} />}
      {tip && <Tip key={phase} id={`${frame.table.game}/${phase}`} text={tip} />}
      {deciding && frame.may_hint && <Advice key={frame.step} table={table} />}
    </div>
  );
}

function Tally({ frame, ballot }: { frame: Frame; ballot: Ballot }) {
  const sides = { For: ballot.yes, Against: ballot.no, "To vote": ballot.waiting };
  return (
    <div class="note">
      <Icon name="people" />
      <p>
        <strong>
          {nameOf(frame, ballot.proposer)} proposes: {ballot.label}
        </strong>
        {Object.entries(sides)
          .filter(([, seats]) => seats.length > 0)
          .map(([side, seats]) => (
            <span key={side} class="tag">
              {side}: {namesOf(frame, seats)}
            </span>
          ))}
      </p>
    </div>
  );
}

/** A tip counts as seen once it is dismissed or its decision is made. */
function Tip({ id, text }: { id: string; text: string }) {
  const { tips, tipsSeen } = useStore(preferences);
  const seen = () => {
    const before = preferences.value.tipsSeen;
    if (!before.includes(id)) preferences.update({ tipsSeen: [...before, id] });
  };
  useEffect(() => seen, []);
  if (!tips || tipsSeen.includes(id)) return null;
  return (
    <div class="note">
      <Icon name="bulb" />
      <p>{text}</p>
      <Button look="quiet" onClick={seen}>
        Got it
      </Button>
    </div>
  );
}

function Advice({ table: { controls, offers, choice } }: { table: Table }) {
  const [hint, setHint] = useState<Hint | null>(null);
  const offerOf = (hint?: Hint | null) => offers.find(({ action }) => action === hint?.action);
  const ask = async () => {
    const given = await controls?.hint();
    const offer = offerOf(given);
    if (offer?.space) choice.lookAt(offer);
    setHint(given ?? null);
  };
  if (!hint) {
    return (
      <div class="hint-button">
        <Button icon="bulb" onClick={() => attempt(ask())}>
          Hint
        </Button>
      </div>
    );
  }
  return (
    <div class="note">
      <Icon name="bulb" />
      <p>
        <strong>{offerOf(hint)?.label}.</strong> {hint.reason}
      </p>
    </div>
  );
}
