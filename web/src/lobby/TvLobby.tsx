import { isAway } from "../app/seats";
import { useGameInfo } from "../app/site";
import { useTitle } from "../device/attention";
import { canStayAwake } from "../device/wakeLock";
import { LanguageButton } from "../i18n/LanguageButton";
import { tr } from "../i18n/translate";
import { address } from "../net/api";
import type { Frame } from "../protocol";
import { classes } from "../styles/classes";
import { Avatar } from "../ui/Avatar";
import { LinkButton } from "../ui/Button";
import { Note } from "../ui/Note";
import { Wins } from "../ui/Wins";
import { TableCode } from "./Invite";
import { rolesAtStart } from "./readiness";
import * as css from "./TvLobby.module.css";

/** The lobby as a room sees it from the sofa. */
export function TvLobby({ frame }: { frame: Frame }) {
  const { game, content, code } = frame.table;
  const info = useGameInfo(game);
  const { title, blurb } = info;
  const roles = rolesAtStart(frame, info);
  useTitle(tr("TV"), title);
  return (
    <main class={css.lobby} data-part="tv-lobby">
      <img
        class={css.cover}
        src={address.art(game, content, "cover")}
        alt=""
        width={480}
        height={300}
      />
      <div class="stack">
        <h1 class={css.title}>{title}</h1>
        <p class="soft">{blurb}</p>
        <div class="card">
          {frame.table.closed ? <p>{frame.prompt}</p> : <TableCode code={code} purpose="join" />}
        </div>
        {frame.seat_requests?.map(({ number, text }) => (
          <Note key={number} icon="person" text={text} />
        ))}
      </div>
      <ol class={css.players} aria-label={tr("Players")} aria-live="polite">
        {frame.seats.map((card, seat) => (
          <li
            key={`${seat}/${card.name}`}
            class={classes("card", css.player, !card.name && css.vacant)}
          >
            <Avatar card={card} seat={seat} isAway={isAway(card)} />
            <strong>{card.name || tr("Open seat")}</strong>
            <small>{roles[seat]}</small>
            {isAway(card) && <span class="unseen">{tr("Away")}</span>}
            <Wins frame={frame} seat={seat} class={css.wins} />
          </li>
        ))}
      </ol>
      <div class={css.tools}>
        <LinkButton to={`t/${code}`} icon="back" look="quiet" label={tr("This is not the TV")} />
        <LanguageButton />
      </div>
      {!canStayAwake() && (
        <small class={css.advice}>
          {tr("This screen may go to sleep during the game. Turn off its sleep timer.")}
        </small>
      )}
    </main>
  );
}
