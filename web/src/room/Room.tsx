/** The page of one table, from its lobby to its result. */

import "./room.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PageProps } from "../app/App";
import { useStore } from "../app/store";
import { takeLinkedToken } from "../device/keys";
import { useKit } from "../games/kit";
import { CodeBox } from "../home/CodeBox";
import { Lobby } from "../lobby/Lobby";
import { TvLobby } from "../lobby/TvLobby";
import { isCode, tidyCode } from "../net/api";
import type { Show } from "../table/show";
import { Notice, Waiting } from "../ui/Notice";
import { Join } from "./Join";
import { LiveTable } from "./LiveTable";
import { Sitting } from "./Sitting";

export default function Room({ parts: [typed = "", suffix] }: PageProps) {
  const code = tidyCode(decodeURIComponent(typed));
  if (!isCode(code)) return <NoSuchTable reason="That is not a table’s code." />;
  return <OpenRoom code={code} tv={Boolean(suffix)} />;
}

function NoSuchTable({ reason }: { reason: string }) {
  return (
    <Notice title="No such table">
      <p>{reason}</p>
      <CodeBox />
    </Notice>
  );
}

function OpenRoom({ code, tv }: { code: string; tv: boolean }) {
  const sitting = useSitting(code, tv);
  const { show, missing, online } = useStore(sitting);
  if (missing) return <NoSuchTable reason={missing} />;
  if (!show)
    return <Waiting text={online ? "Finding the table…" : "Trying to reach the server…"} />;
  return (
    <>
      <Occasion sitting={sitting} show={show} />
      <div role="status">{!online && <p class="offline">Reconnecting…</p>}</div>
    </>
  );
}

function useSitting(code: string, tv: boolean): Sitting {
  const sitting = useMemo(() => {
    takeLinkedToken(code);
    return new Sitting(code, tv);
  }, [code, tv]);
  useEffect(() => {
    const follow = () => takeLinkedToken(code) && sitting.reseat();
    addEventListener("hashchange", follow);
    document.documentElement.classList.toggle("tv", tv);
    // Nobody touches a TV, so it would fall asleep in mid-game.
    const awake = tv ? navigator.wakeLock?.request().catch(() => null) : null;
    return () => {
      removeEventListener("hashchange", follow);
      document.documentElement.classList.remove("tv");
      awake?.then((lock) => lock?.release());
      sitting.close();
    };
  }, [sitting]);
  return sitting;
}

function Occasion({ sitting, show }: { sitting: Sitting; show: Show }) {
  const { frame } = show;
  const { value: kit, error } = useKit(frame.table.game, frame.table.content);
  const [watching, setWatching] = useState(false);
  if (!kit) return <Waiting error={error} text="Finding the table…" />;
  sitting.moments = kit.module.moments ?? {};
  if (frame.status !== "lobby") return <LiveTable sitting={sitting} show={show} kit={kit} />;
  if (sitting.isTv) return <TvLobby frame={frame} />;
  const stranger = frame.seat === null && !frame.host && !watching;
  if (stranger) return <Join frame={frame} sitting={sitting} onWatch={() => setWatching(true)} />;
  return <Lobby frame={frame} sitting={sitting} />;
}
