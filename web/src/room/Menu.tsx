import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../app/store";
import { useLoaded } from "../app/useLoaded";
import { nameOf } from "../app/words";
import { preferences } from "../device/preferences";
import { Languages } from "../i18n/LanguageButton";
import { tr } from "../i18n/translate";
import { Invite } from "../lobby/Invite";
import { OwnLinks } from "../lobby/OwnLinks";
import { TableSettings } from "../lobby/TableSettings";
import { api } from "../net/api";
import { AskForSeat } from "../seats/AskForSeat";
import { ControllerSwitch } from "../seats/ControllerSwitch";
import { TakeOverAsHost } from "../seats/TakeOverAsHost";
import type { SessionProps, TableSession } from "../session/TableSession";
import { Button, LinkButton } from "../ui/Button";
import { Confirm, type Confirmation, Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { MenuList } from "../ui/MenuList";
import { Rules } from "../ui/Rules";
import * as css from "./Menu.module.css";
import { Preferences } from "./Preferences";

interface Sheet {
  icon: IconName;
  title: string;
  Body: (props: SessionProps) => ComponentChildren;
}

const DESCRIPTION: Sheet = { icon: "eye", title: tr("Describe the table"), Body: Description };
const RULES: Sheet = { icon: "book", title: tr("How to play"), Body: Rules };
const SHEETS: Sheet[] = [
  RULES,
  DESCRIPTION,
  { icon: "link", title: tr("Links and other devices"), Body: Links },
  { icon: "person", title: tr("Your preferences"), Body: Preferences },
  { icon: "sliders", title: tr("Table settings"), Body: TableSettings },
  { icon: "globe", title: tr("Language"), Body: Languages },
];

/** The menu of a table in play, with all that lies behind it. */
export function Menu({ session, frame }: SessionProps) {
  const { sound } = useStore(preferences);
  const [open, setOpen] = useState<"menu" | Sheet | Confirmation | null>(null);
  const close = () => setOpen(null);
  const isOnlooker = !session.isTv && !session.value.hosting && session.value.players.length === 0;
  return (
    <>
      <span class="until-focused">
        <Button onClick={() => setOpen(DESCRIPTION)}>{DESCRIPTION.title}</Button>
      </span>
      <Button
        icon="book"
        look="quiet"
        class={css.shortcut}
        label={tr("Rules")}
        onClick={() => setOpen(RULES)}
      />
      <Button icon="menu" look="quiet" label={tr("Menu")} onClick={() => setOpen("menu")} />
      {open === "menu" ? (
        <Dialog title={tr("Table {code}", { code: session.code })} onClose={close}>
          <MenuList>
            {SHEETS.map((sheet) => (
              <Button key={sheet.title} icon={sheet.icon} onClick={() => setOpen(sheet)}>
                {sheet.title}
              </Button>
            ))}
            <Button
              icon={sound ? "sound" : "muted"}
              onClick={() => preferences.update({ sound: !sound })}
            >
              {sound ? tr("Mute") : tr("Unmute")}
            </Button>
            {frame.status === "playing" && (
              <Interruptions session={session} frame={frame} ask={setOpen} />
            )}
            {isOnlooker && (
              <LinkButton to={`t/${session.code}/tv`} icon="tv">
                {tr("This is the TV")}
              </LinkButton>
            )}
            <LinkButton to="" icon="home">
              {tr("Caseboard home")}
            </LinkButton>
          </MenuList>
          {session.value.players.length > 0 && <ControllerSwitch frame={frame} />}
        </Dialog>
      ) : open && "Body" in open ? (
        <Dialog key={open.title} title={open.title} onClose={close}>
          <open.Body session={session} frame={frame} />
        </Dialog>
      ) : (
        open && frame.status === "playing" && <Confirm confirmation={open} onClose={close} />
      )}
    </>
  );
}

function Interruptions({
  session,
  frame,
  ask,
}: SessionProps & { ask: (confirmation: Confirmation | null) => void }) {
  const { hosting, players } = session.value;
  const now = (...command: Parameters<TableSession["command"]>) => {
    ask(null);
    session.command(...command);
  };
  const ending: Confirmation = {
    title: tr("End the game now?"),
    detail: tr("It stops for everyone, with the standings as they are and a record to keep."),
    yes: tr("End the game"),
    proceed: () => session.command({ do: "end" }),
  };
  const labelFor = (seat: number) =>
    players.length > 1 ? tr("Resign for {name}", { name: nameOf(frame, seat) }) : tr("Resign");
  const resigning = (seat: number): Confirmation => ({
    title:
      players.length > 1 ? tr("Resign for {name}?", { name: nameOf(frame, seat) }) : tr("Resign?"),
    detail: tr("You leave this game for good. If the others can play on, they will."),
    yes: tr("Resign"),
    proceed: () => session.command({ do: "resign" }, session.tokenOf(seat)),
  });
  return (
    <>
      <TakeOverAsHost session={session} onClick={() => ask(null)} />
      {hosting && (
        <>
          <Button
            icon={frame.paused ? "play" : "pause"}
            onClick={() => now({ do: "pause", paused: !frame.paused })}
          >
            {frame.paused ? tr("Resume the game") : tr("Pause the game")}
          </Button>
          <Button icon="stop" onClick={() => ask(ending)}>
            {tr("End the game now")}
          </Button>
        </>
      )}
      {players.map(
        ({ seat }) =>
          seat !== null &&
          !frame.seats[seat]?.bot && (
            <Button key={seat} icon="flag" onClick={() => ask(resigning(seat))}>
              {labelFor(seat)}
            </Button>
          ),
      )}
    </>
  );
}

function Description({ session, frame }: SessionProps) {
  const { code, token } = session;
  const { value, error } = useLoaded(() => api.frame(code, token), [token, frame.step]);
  const current = value?.seat === frame.seat ? value : null;
  return (
    <div class="prose" aria-live="polite">
      <p>
        <strong>{error?.message ?? frame.prompt}</strong>
      </p>
      {current?.summary?.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function Links({ session, frame }: SessionProps) {
  return (
    <>
      <Invite frame={frame} />
      {frame.seat !== null && <OwnLinks session={session} players={[frame]} />}
      {session.value.players.length > 0 && <AskForSeat session={session} frame={frame} />}
    </>
  );
}
