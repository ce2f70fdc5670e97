/** The table screen, wired to a table that is in play. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useGameInfo } from "../app/site";
import { nameOf } from "../app/words";
import { notify, useTitle } from "../device/attention";
import { play } from "../device/sound";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import { api } from "../net/api";
import type { Frame } from "../protocol";
import { AskForSeat } from "../seats/AskForSeat";
import { useIsController } from "../seats/ControllerSwitch";
import { SeatMenu } from "../seats/SeatMenu";
import { TakeOverAsHost } from "../seats/TakeOverAsHost";
import type { Display } from "../session/display";
import type { TableSession } from "../session/TableSession";
import { ReadAloud } from "../table/aloud/ReadAloud";
import type { Controls, Secrets } from "../table/context";
import { HandOverCard } from "../table/secrets/HandOverCard";
import { TableScreen } from "../table/TableScreen";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Interruption } from "./Interruption";
import { Menu } from "./Menu";
import { PlayNotices } from "./PlayNotices";
import { ResultActions } from "./ResultActions";

interface Props {
  session: TableSession;
  display: Display;
  kit: Kit;
}

export function LiveTable({ session, display, kit }: Props) {
  const { frame } = display;
  const { handOver, sending, moving, players, hosting } = session.value;
  const [managed, manage] = useState<number | null>(null);
  const takesPart = hosting || players.length > 0;
  const isWanted = !frame.timed_out && (frame.legal.length > 0 || handOver !== null);
  useTurnSignal(
    frame,
    isWanted ? (handOver?.seat ?? display.player ?? frame.seat ?? "host") : null,
    Boolean(handOver?.isRequested),
  );
  const isController = useIsController(frame);

  const controls: Controls = {
    sending,
    act: session.play.act,
    answer: session.play.answer,
    moving,
    move: session.play.move,
    takeBack: session.play.takeBack,
    secrets: secretsOf(session, frame),
    skip: session.play.skip,
    hint: () => api.hint(session.code, session.token),
    say: takesPart
      ? (say) => session.command(say, session.play.playerToken ?? session.bestToken)
      : undefined,
    manage: takesPart && frame.status === "playing" ? manage : undefined,
  };
  return (
    <>
      <TableScreen
        display={display}
        kit={kit}
        controls={controls}
        screen={session.isTv ? "tv" : isController && players.length > 0 ? "controller" : "table"}
        tools={
          <>
            <ReadAloud display={display} isShared={session.isTv || session.isShared} />
            <Menu session={session} frame={frame} />
          </>
        }
        actions={players.length === 0 && <AskForSeat session={session} frame={frame} />}
        notices={<PlayNotices session={session} frame={frame} />}
        interruption={interruption(session, display)}
        resultActions={!session.isTv && <ResultActions session={session} display={display} />}
      />
      {managed !== null && frame.status === "playing" && (
        <SeatMenu session={session} frame={frame} seat={managed} onClose={() => manage(null)} />
      )}
    </>
  );
}

function secretsOf(
  { value, play: { askFor, cover } }: TableSession,
  frame: Frame,
): Secrets | undefined {
  const { rivals, newSecrets } = value;
  const onShow = frame.seats[frame.seat ?? -1]?.team ?? [];
  const covered = rivals.filter((seat) => !onShow.includes(seat));
  return rivals.length > 0 ? { covered, newSecrets, uncover: askFor, cover } : undefined;
}

/** What stands between this device and the game just now, if anything. */
function interruption(session: TableSession, { frame, busy, scene }: Display) {
  const { handOver, hosting, players, rivals } = session.value;
  if (frame.status !== "playing") return null;
  if (handOver && (handOver.isRequested || !(frame.paused || busy || scene))) {
    return (
      <HandOverCard
        frame={frame}
        handOver={handOver}
        seats={rivals}
        onTake={session.play.takeDevice}
        onCancel={session.play.cover}
      />
    );
  }
  if (frame.paused) {
    const looker = players.find((own) => own.countdown && own.seat === own.waiting_for)?.seat;
    const goesOn = frame.table.in_class
      ? tr("It goes on when your teacher resumes it.")
      : tr("It goes on when the host resumes it.");
    const isHostGone = players.some((own) => own.may_host);
    return (
      <Interruption>
        <Icon name="pause" />
        <h2>{tr("The game is paused")}</h2>
        {typeof looker === "number" && looker !== frame.seat && (
          <p>
            {tr("{name} is in the middle of a look, so hand the device back first.", {
              name: nameOf(frame, looker),
            })}
          </p>
        )}
        {hosting ? (
          <Button look="primary" onClick={() => session.command({ do: "pause", paused: false })}>
            {tr("Resume")}
          </Button>
        ) : (
          <p>{isHostGone ? tr("The host has gone.") : goesOn}</p>
        )}
        {!hosting && <TakeOverAsHost session={session} />}
      </Interruption>
    );
  }
  const away = players.map(({ seat }) => seat ?? -1).filter((seat) => frame.seats[seat]?.stand_in);
  const [seat] = away;
  if (seat === undefined || away.length < players.length) return null;
  return (
    <Interruption>
      <Icon name="bot" />
      <h2>{tr("A bot is playing for {name}", { name: nameOf(frame, seat) })}</h2>
      <Button
        look="primary"
        onClick={() => session.command({ do: "return" }, session.tokenOf(seat))}
      >
        {tr("Take the seat back")}
      </Button>
    </Interruption>
  );
}

/** `wanted` is who on this device is to act, if anyone. Asking for a look is nobody's turn. */
function useTurnSignal(frame: Frame, wanted: number | "host" | null, isAsking: boolean): void {
  const { title } = useGameInfo(frame.table.game);
  const was = useRef(wanted);
  useTitle(wanted !== null && !isAsking && `● ${tr("Your turn")}`, title);
  useEffect(() => {
    if (isAsking) return;
    if (wanted !== null && wanted !== was.current) {
      play("turn");
      notify(tr("Your turn in {game}", { game: title }), frame.prompt);
    }
    was.current = wanted;
  }, [wanted, isAsking]);
}
