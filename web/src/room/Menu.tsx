import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../app/store";
import { useLoaded } from "../app/useLoaded";
import { nameOf } from "../app/words";
import { preferences } from "../device/preferences";
import { Invite, OwnLinks } from "../lobby/Invite";
import { Manners } from "../lobby/Manners";
import { api } from "../net/api";
import type { Frame } from "../protocol";
import { Button } from "../ui/Button";
import { Confirm, Dialog, type Doubt } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { AskForSeat, TakeOverAsHost } from "./Notices";
import { Preferences } from "./Preferences";
import type { Sitting } from "./Sitting";

interface Props {
  sitting: Sitting;
  frame: Frame;
}

interface Sheet {
  icon: IconName;
  title: string;
  Body: (props: Props) => ComponentChildren;
}

const DESCRIPTION: Sheet = { icon: "eye", title: "Describe the table", Body: Description };
const SHEETS: Sheet[] = [
  DESCRIPTION,
  { icon: "link", title: "Links and other devices", Body: Links },
  { icon: "person", title: "Your preferences", Body: Preferences },
  { icon: "sliders", title: "Table settings", Body: Manners },
];

/** The tools of a table in play: sound, and the menu with all that lies behind it. */
export function Menu({ sitting, frame }: Props) {
  const { sound } = useStore(preferences);
  const [open, setOpen] = useState<"menu" | Sheet | Doubt | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <span class="until-focused">
        <Button onClick={() => setOpen(DESCRIPTION)}>{DESCRIPTION.title}</Button>
      </span>
      <Button
        icon={sound ? "sound" : "muted"}
        look="quiet"
        label={sound ? "Mute" : "Unmute"}
        onClick={() => preferences.update({ sound: !sound })}
      />
      <Button icon="menu" look="quiet" label="Menu" onClick={() => setOpen("menu")} />
      {open === "menu" ? (
        <Dialog title={`Table ${sitting.code}`} onClose={close}>
          <div class="menu">
            {SHEETS.map((sheet) => (
              <Button key={sheet.title} icon={sheet.icon} onClick={() => setOpen(sheet)}>
                {sheet.title}
              </Button>
            ))}
            {frame.status === "playing" && (
              <Interruptions sitting={sitting} frame={frame} ask={setOpen} />
            )}
          </div>
        </Dialog>
      ) : open && "Body" in open ? (
        <Dialog key={open.title} title={open.title} onClose={close}>
          <open.Body sitting={sitting} frame={frame} />
        </Dialog>
      ) : (
        open && <Confirm doubt={open} onClose={close} />
      )}
    </>
  );
}

function Interruptions({ sitting, frame, ask }: Props & { ask: (doubt: Doubt | null) => void }) {
  const { hosting, players } = sitting.value;
  const now = (...command: Parameters<Sitting["command"]>) => {
    ask(null);
    sitting.command(...command);
  };
  const ending: Doubt = {
    title: "End the game now?",
    detail: "It stops for everyone, with the standings as they are and a record to keep.",
    yes: "End the game",
    proceed: () => sitting.command({ do: "end" }),
  };
  const labelFor = (seat: number) =>
    players.length > 1 ? `Resign for ${nameOf(frame, seat)}` : "Resign";
  const resigning = (seat: number): Doubt => ({
    title: `${labelFor(seat)}?`,
    detail: "You leave this game for good. If the others can play on, they will.",
    yes: "Resign",
    proceed: () => sitting.command({ do: "resign" }, sitting.tokenOf(seat)),
  });
  return (
    <>
      <TakeOverAsHost sitting={sitting} onClick={() => ask(null)} />
      {hosting && (
        <>
          <Button
            icon={frame.paused ? "play" : "pause"}
            onClick={() => now({ do: "pause", paused: !frame.paused })}
          >
            {frame.paused ? "Resume the game" : "Pause the game"}
          </Button>
          <Button icon="stop" onClick={() => ask(ending)}>
            End the game now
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

function Description({ sitting, frame }: Props) {
  const { code, token } = sitting;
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

function Links({ sitting, frame }: Props) {
  return (
    <>
      <Invite frame={frame} />
      {frame.seat !== null && <OwnLinks sitting={sitting} players={[frame]} />}
      {sitting.value.players.length > 0 && <AskForSeat sitting={sitting} frame={frame} />}
    </>
  );
}
