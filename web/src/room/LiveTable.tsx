/** The table screen, wired to a table that is in play. */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useGameInfo } from "../app/site";
import { nameOf } from "../app/words";
import { notify, useTitle } from "../device/attention";
import { play } from "../device/sound";
import type { Kit } from "../games/kit";
import { lockOnArrival } from "../input/gestures";
import { api } from "../net/api";
import type { Frame } from "../protocol";
import type { Show } from "../table/show";
import { type Controls, TableScreen } from "../table/TableScreen";
import { Avatar } from "../ui/Avatar";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Afterwards } from "./Afterwards";
import { Menu } from "./Menu";
import { AskForSeat, PlayNotices, TakeOverAsHost } from "./Notices";
import { useFollowedRematch } from "./Rematch";
import { SeatMenu } from "./SeatMenu";
import type { Sitting } from "./Sitting";

interface Props {
  sitting: Sitting;
  show: Show;
  kit: Kit;
}

export function LiveTable({ sitting, show, kit }: Props) {
  const { frame } = show;
  const { handOver, sending, players, hosting } = sitting.value;
  const [managed, manage] = useState<number | null>(null);
  const takesPart = hosting || players.length > 0;
  useTurnSignal(frame, !frame.timed_out && (frame.legal.length > 0 || handOver !== null));
  useFollowedRematch(frame, sitting.isTv);
  // The lobby may have been scrolled down to its options.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);

  const controls: Controls = {
    sending,
    act: sitting.act,
    skip: sitting.skip,
    hint: () => api.hint(sitting.code, sitting.token),
    say: takesPart ? (say) => sitting.command(say, sitting.token ?? sitting.bestToken) : undefined,
    manage: takesPart && frame.status === "playing" ? manage : undefined,
  };
  return (
    <>
      <TableScreen
        show={show}
        kit={kit}
        controls={controls}
        tools={
          <>
            {!takesPart && <span class="tag wide-only">Watching table {sitting.code}</span>}
            <Menu sitting={sitting} frame={frame} />
          </>
        }
        notices={
          <>
            <PlayNotices sitting={sitting} frame={frame} />
            {players.length === 0 && (
              <div class="row centre">
                <AskForSeat sitting={sitting} frame={frame} />
              </div>
            )}
          </>
        }
        curtain={curtain(sitting, show)}
        afterwards={!sitting.isTv && <Afterwards sitting={sitting} frame={frame} />}
      />
      {managed !== null && (
        <SeatMenu sitting={sitting} frame={frame} seat={managed} onClose={() => manage(null)} />
      )}
    </>
  );
}

/** What stands between this device and the game just now, if anything. */
function curtain(sitting: Sitting, { frame, busy, scene }: Show) {
  const { handOver, hosting, players } = sitting.value;
  if (frame.status !== "playing") return null;
  if (frame.paused) {
    const looker = players.find((own) => own.countdown && own.seat === own.waiting_for)?.seat;
    const isHostGone = players.some((own) => own.may_host);
    return (
      <div class="card curtain">
        <Icon name="pause" />
        <h2>The game is paused</h2>
        {typeof looker === "number" && looker !== frame.seat && (
          <p>{nameOf(frame, looker)} is in the middle of a look, so hand the device back first.</p>
        )}
        {hosting ? (
          <Button look="primary" onClick={() => sitting.command({ do: "pause", paused: false })}>
            Resume
          </Button>
        ) : (
          <p>{isHostGone ? "The host has gone." : "It goes on when the host resumes it."}</p>
        )}
        {!hosting && <TakeOverAsHost sitting={sitting} />}
      </div>
    );
  }
  const card = frame.seats[handOver ?? -1];
  if (handOver !== null && card && !busy && !scene) {
    return (
      <div class="card curtain">
        <Avatar card={card} seat={handOver} />
        <h2>Pass the device to {card.name}</h2>
        <p>Everyone else, look away.</p>
        <Button
          key={handOver}
          ref={lockOnArrival}
          look="primary"
          data-hand-over
          onClick={sitting.reveal}
        >
          I am {card.name}
        </Button>
      </div>
    );
  }
  const away = players.map(({ seat }) => seat ?? -1).filter((seat) => frame.seats[seat]?.stand_in);
  const [seat] = away;
  if (seat === undefined || away.length < players.length) return null;
  return (
    <div class="card curtain">
      <Icon name="bot" />
      <h2>A bot is playing for {nameOf(frame, seat)}</h2>
      <Button
        look="primary"
        onClick={() => sitting.command({ do: "return" }, sitting.tokenOf(seat))}
      >
        Take the seat back
      </Button>
    </div>
  );
}

function useTurnSignal(frame: Frame, wanted: boolean): void {
  const { title } = useGameInfo(frame.table.game);
  const was = useRef(wanted);
  useTitle(wanted && "● Your turn", title);
  useEffect(() => {
    if (wanted && !was.current) {
      play("turn");
      notify(`Your turn in ${title}`, frame.prompt);
    }
    was.current = wanted;
  }, [wanted]);
}
