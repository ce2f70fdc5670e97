/** What this device should know, or can do, about the people at its table. */

import { useEffect } from "preact/hooks";
import { navigate } from "../app/router";
import { nameOf } from "../app/words";
import { notify } from "../device/attention";
import { keepSeat } from "../device/keys";
import { play } from "../device/sound";
import { lockOnArrival } from "../input/gestures";
import type { Frame, SeatRequestCard } from "../protocol";
import { Button } from "../ui/Button";
import { Note } from "../ui/Note";
import { RematchNote } from "./Rematch";
import { type Asked, SeatRequest } from "./SeatRequest";
import type { Sitting } from "./Sitting";

interface Props {
  sitting: Sitting;
  frame: Frame;
}

/** For every page of a table. Whoever must answer a request for a seat gets it on top of all. */
export function SeatNotices({ sitting, frame }: Props) {
  const { lostSeat, frames } = sitting.value;
  const requests = (frame.seat_requests ?? []).map((request) => {
    const isOpen = (own: SeatRequestCard) => own.may_answer && own.number === request.number;
    return { request, granters: frames.filter((own) => own.seat_requests?.some(isOpen)) };
  });
  const asked = requests.find(({ granters }) => granters.length > 0);
  return (
    <>
      {lostSeat && (
        <Note icon="flag" text={lostSeat} warning>
          <Button look="quiet" onClick={sitting.dismissLostSeat}>
            Got it
          </Button>
        </Note>
      )}
      {requests.map(
        ({ request }) =>
          request !== asked?.request && (
            <Note key={request.number} icon="person" text={request.text} />
          ),
      )}
      {asked && <GrantPrompt key={asked.request.number} sitting={sitting} {...asked} />}
    </>
  );
}

interface GrantProps {
  sitting: Sitting;
  request: SeatRequestCard;
  /** The frames of those on this device who may answer. */
  granters: Frame[];
}

function GrantPrompt({ sitting, request: { seat, number, text }, granters }: GrantProps) {
  const [first] = granters;
  const words = first?.seat_requests?.find((own) => own.number === number)?.text ?? text;
  const answer = (granter: Frame | undefined, grant: boolean) =>
    sitting.command({ do: "answerrequest", seat, number, grant }, sitting.tokenFor(granter));
  useEffect(() => {
    play("alert");
    notify("Someone asks for a seat", words);
  }, []);
  const isShared = sitting.value.players.length > 1;
  return (
    <section class="card banner grant" role="alert" aria-label="Request for a seat">
      <p>
        <strong>{words}</strong>
      </p>
      <p class="soft">
        Their screen shows <span class="request-number">{number}</span>. Whoever is let in plays the
        seat and sees its secrets.
      </p>
      <div class="row">
        <Button onClick={() => answer(first, false)}>Refuse</Button>
        {granters.map((granter) => (
          <Button
            key={granter.seat}
            ref={lockOnArrival}
            look="primary"
            onClick={() => answer(granter, true)}
          >
            {isShared && granter.seat !== null && `${nameOf(granter, granter.seat)}: `}Let them in
          </Button>
        ))}
      </div>
    </section>
  );
}

/** For the strip under the prompt. */
export function PlayNotices({ sitting, frame }: Props) {
  const { players } = sitting.value;
  const late = frame.timed_out ? sitting.tokenOf(frame.waiting_for ?? -1) : null;
  const isUnjudged = frame.question?.stage === "appealed" && !frame.paused;
  return (
    <>
      <SeatNotices sitting={sitting} frame={frame} />
      {late && !frame.paused && (
        <Note icon="clock" text="Time ran out, so a bot is finishing the turn." warning>
          <Button look="primary" onClick={() => sitting.command({ do: "return" }, late)}>
            Take over
          </Button>
        </Note>
      )}
      {isUnjudged && players.some((own) => own.may_host) && (
        <Note icon="crown" text="The host has gone." warning>
          <TakeOverAsHost sitting={sitting} />
        </Note>
      )}
      {!sitting.isTv && <RematchNote frame={frame} />}
    </>
  );
}

/** Nothing, unless the host has gone and a player on this device may take their place. */
export function TakeOverAsHost({ sitting, onClick }: { sitting: Sitting; onClick?: () => void }) {
  const seat = sitting.value.players.find((own) => own.may_host)?.seat ?? null;
  if (seat === null) return null;
  const takeOver = () => {
    onClick?.();
    sitting.command({ do: "makehost", seat }, sitting.tokenOf(seat));
  };
  return (
    <Button icon="crown" onClick={takeOver}>
      Take over as host
    </Button>
  );
}

/** Nothing, unless the table has a person's seat that this device lacks. */
export function AskForSeat({ sitting, frame }: Props) {
  const isElsewhere = frame.seats.some(
    (card, seat) => card.name && !card.bot && !sitting.tokenOf(seat),
  );
  if (!isElsewhere || sitting.isTv) return null;
  const onGranted = ({ table, token }: Asked) => {
    keepSeat(table, token);
    if (table === sitting.code) sitting.reseat();
    else navigate(`t/${table}`);
  };
  return <SeatRequest of="tables" code={sitting.code} onGranted={onGranted} />;
}
