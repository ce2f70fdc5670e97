import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { useSite } from "../app/site";
import { useStore } from "../app/store";
import { keep } from "../device/keys";
import { preferences } from "../device/preferences";
import { api } from "../net/api";
import type { GameInfo } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";
import { HostKeyField } from "../ui/HostKeyField";
import { Icon, type IconName } from "../ui/Icon";
import { NAME_LENGTH } from "../ui/NameForm";
import { attempt } from "../ui/Toast";

interface Way {
  icon: IconName;
  title: string;
  detail: string;
  bots?: boolean;
  atOnce?: boolean;
  query?: string;
}

const WAYS: Way[] = [
  { icon: "play", title: "Play against bots", detail: "Start at once.", bots: true, atOnce: true },
  { icon: "people", title: "Invite friends", detail: "Each on their own device, by link or code." },
  {
    icon: "phone",
    title: "Share this device",
    detail: "Pass it round. Secrets stay hidden.",
    query: "?shared",
  },
  {
    icon: "sliders",
    title: "Set up a game with bots",
    detail: "Choose your seat, their levels and the options.",
    bots: true,
  },
];

const USUAL_BOTS = 2;

async function openTable(game: GameInfo, way: Way, hostKey: string | null): Promise<void> {
  // Friends find every seat open, and the lobby clears away those that nobody takes.
  const count = way.bots ? Math.min(Math.max(1 + USUAL_BOTS, game.least), game.most) : game.most;
  const seats = Array.from({ length: count }, (_, seat) => (way.bots && seat ? "normal" : "human"));
  const { code, host_token: host } = await api.open({ game: game.name, seats }, hostKey);
  const name = preferences.value.name.trim() || (way.bots ? "Player" : "");
  const taken = name ? [(await api.join(code, name, host)).token] : [];
  keep(code, { seats: taken, host });
  if (way.atOnce) await api.command(code, taken[0] ?? host, { do: "start" });
  navigate(`t/${code}${way.query ?? ""}`);
}

export function SitDown({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const { needs_host_key } = useSite();
  const { name, hostKey } = useStore(preferences);
  const [busy, setBusy] = useState(false);
  const sit = async (way: Way) => {
    setBusy(true);
    await attempt(openTable(game, way, needs_host_key ? hostKey.trim() : null));
    setBusy(false);
  };
  return (
    <Dialog title={game.title} onClose={onClose}>
      <TextField
        label="Your name"
        value={name}
        onInput={(name) => preferences.update({ name })}
        maxLength={NAME_LENGTH}
        placeholder="Optional"
      />
      <HostKeyField />
      <div class="ways">
        {WAYS.map((way) => (
          <button
            key={way.title}
            type="button"
            class={way.atOnce ? "button primary" : "button"}
            disabled={busy}
            onClick={() => sit(way)}
          >
            <Icon name={way.icon} />
            <span>
              <strong>{way.title}</strong> <small>{way.detail}</small>
            </span>
            <Icon name="next" />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
