import { useState } from "preact/hooks";
import { isFlagged } from "../app/router";
import { useGameInfo } from "../app/site";
import { BackToClass } from "../classroom/pupil/BackToClass";
import { useTitle } from "../device/attention";
import { tr } from "../i18n/translate";
import { PackPicker } from "../packs/PackPicker";
import { AskForSeat } from "../seats/AskForSeat";
import { ControllerSwitch } from "../seats/ControllerSwitch";
import { SeatNotices } from "../seats/SeatNotices";
import type { SessionProps } from "../session/TableSession";
import { classes } from "../styles/classes";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/forms/NameForm";
import { Aim, RulesButton } from "../ui/Rules";
import { TopBar } from "../ui/TopBar";
import { ensureOpenSeat } from "./changes";
import { Invite } from "./Invite";
import * as css from "./Lobby.module.css";
import { Options } from "./Options";
import { OwnLinks } from "./OwnLinks";
import { OwnNameForm } from "./OwnNameForm";
import { Seats } from "./Seats";
import { StartBar } from "./StartBar";
import { TableSettings } from "./TableSettings";
import { Topics } from "./Topics";

export function Lobby({ frame, session }: SessionProps) {
  const info = useGameInfo(frame.table.game);
  const props = { frame, session };
  useTitle(tr("Lobby"), info.title);
  const { in_class, earlier } = frame.table;
  const invitation = <Invitation key="invitation" {...props} />;
  const cards = [<PlayersCard key="players" {...props} />, <SetUp key="set-up" {...props} />];
  // Only a host who is waiting for others needs the invitation before the seats.
  const hasCompany = isFlagged("shared") || isFlagged("bots") || earlier.length > 0;
  const invitesFirst = in_class || (session.value.hosting && !hasCompany);
  return (
    <div class={css.lobby}>
      <TopBar title={info.title}>
        <RulesButton frame={frame} />
      </TopBar>
      <div class={css.notices} aria-live="polite">
        <SeatNotices {...props} />
      </div>
      <main class={css.cards}>
        {invitesFirst ? [invitation, ...cards] : [...cards, invitation]}
        {info.has_questions && (!in_class || session.value.hosting) && (
          <section class={classes("card stack", css.topics)} data-part="lobby-topics">
            <h2>{tr("Questions")}</h2>
            <PackPicker {...props} />
            <Topics {...props} />
          </section>
        )}
        <StartBar {...props} info={info} />
      </main>
    </div>
  );
}

/** A class's options are its teacher's business. */
function SetUp(props: SessionProps) {
  const info = useGameInfo(props.frame.table.game);
  return (
    <div class={classes("stack", css.tall)}>
      <section class="card stack">
        <h2>{tr("The aim")}</h2>
        <Aim info={info} />
      </section>
      {(!props.frame.table.in_class || props.session.value.hosting) && (
        <>
          <section class="card">
            <h2>{tr("Game options")}</h2>
            <Options {...props} info={info} />
          </section>
          <section class="card">
            <h2>{tr("Table settings")}</h2>
            <TableSettings {...props} />
          </section>
        </>
      )}
    </div>
  );
}

function Invitation({ frame, session }: SessionProps) {
  return (
    <section class="card stack">
      <h2>{frame.table.in_class ? tr("You are in") : tr("Invite")}</h2>
      {frame.table.in_class ? (
        <p>
          {tr("This is your table.")} {!frame.table.closed && tr("Your teacher starts the game.")}
        </p>
      ) : (
        <Invite frame={frame} />
      )}
      {frame.table.closed && <BackToClass table={frame.table.code} />}
      {session.value.players.length > 0 && !frame.table.in_class && (
        <ControllerSwitch frame={frame} />
      )}
      <OwnLinks session={session} players={session.value.players} />
    </section>
  );
}

function PlayersCard(props: SessionProps) {
  const { frame, session } = props;
  const hasRoles = frame.seats.some((card) => card.role);
  return (
    <section class={classes("card stack", css.tall)}>
      <h2>{tr("Players")}</h2>
      <JoinForm {...props} />
      <Seats {...props} info={useGameInfo(frame.table.game)} />
      {hasRoles && session.value.hosting && (
        <small>{tr("Roles go with the seats. Use the arrows to change who plays what.")}</small>
      )}
      {session.value.players.length === 0 && <AskForSeat {...props} />}
    </section>
  );
}

/** Seats this device's first player, or one more who will share it. */
function JoinForm({ frame, session }: SessionProps) {
  const [sharing, setSharing] = useState(isFlagged("shared"));
  const { most } = useGameInfo(frame.table.game);
  const { hosting, players } = session.value;
  const isFull = frame.seats.every((card) => card.name);
  // A rematch has no open seat, so the host of a shared device makes one.
  const mayGrow = hosting && session.isShared && frame.seats.length < most;
  const add = async (name: string) =>
    (!isFull || (await session.change(ensureOpenSeat))) && session.join(name);
  if (frame.table.closed || (isFull && !mayGrow)) return null;
  if (players.length === 0) return <OwnNameForm onName={add} />;
  if (sharing || session.isShared) {
    return (
      <NameForm
        label={tr("Next player on this device")}
        verb={tr("Add")}
        focused={sharing}
        onName={add}
      />
    );
  }
  return (
    <Button icon="phone" onClick={() => setSharing(true)}>
      {tr("Add a player on this device")}
    </Button>
  );
}
