import { useState } from "preact/hooks";
import { tr } from "../i18n/translate";
import type { Frame, GameInfo } from "../protocol";
import { TakeOverAsHost } from "../seats/TakeOverAsHost";
import type { SessionProps } from "../session/TableSession";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ensureOpenSeat, leaveOutOpenSeats } from "./changes";
import { OwnNameForm } from "./OwnNameForm";
import { readiness } from "./readiness";
import * as css from "./StartBar.module.css";

type Props = SessionProps & { info: GameInfo };

export function StartBar({ frame, session, info }: Props) {
  const [asking, setAsking] = useState(false);
  const { hosting, players } = session.value;
  const filled = frame.seats.filter((card) => card.name).length;
  const lacking = info.least - filled;
  const start = async () =>
    (await session.change(leaveOutOpenSeats)) &&
    session.change(({ status }) => (status === "lobby" ? { do: "start" } : undefined));
  if (!hosting || frame.table.closed) {
    return (
      <div class={css.bar} data-part="start-bar">
        <p role="status">{waitingWords(frame)}</p>
        <TakeOverAsHost session={session} />
      </div>
    );
  }
  const playToo = async (name: string) =>
    (await session.change(ensureOpenSeat)) && (await session.join(name)) && start();
  const isSeatless = players.length === 0 && !frame.table.in_class;
  return (
    <div class={css.bar} data-part="start-bar">
      <p role="status">
        {readiness(frame, info)}
        {filled < frame.seats.length && lacking <= 0 && (
          <span class="soft wide-only"> {tr("Open seats will be left out.")}</span>
        )}
      </p>
      <Button
        icon="play"
        look="primary"
        disabled={lacking > 0}
        onClick={() => (isSeatless ? setAsking(true) : start())}
      >
        {tr("Start the game")}
      </Button>
      {asking && (
        <Dialog title={tr("You have no seat yet")} onClose={() => setAsking(false)}>
          {filled < info.most ? (
            <OwnNameForm verb={tr("Join and start")} onName={playToo} />
          ) : (
            <p>{tr("Every seat is taken. To play, go back and free one.")}</p>
          )}
          <Button icon="eye" onClick={start}>
            {tr("Start, and just watch")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}

function waitingWords({ table, prompt }: Frame): string {
  if (table.closed) return prompt;
  return table.in_class
    ? tr("Waiting for your teacher to start the game.")
    : tr("Waiting for the host to start the game.");
}
