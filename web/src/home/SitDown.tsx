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
import { Icon } from "../ui/Icon";
import { NAME_LENGTH } from "../ui/NameForm";
import { Aim } from "../ui/Rules";
import { attempt } from "../ui/Toast";
import { type Way, waysOf } from "./ways";

async function openTable(game: GameInfo, way: Way, hostKey: string | null): Promise<void> {
  const { seats } = way;
  const { code, host_token: host } = await api.open({ game: game.name, seats }, hostKey);
  const withBots = seats.includes("normal");
  if (withBots) await allowHints(code, host);
  const name = preferences.value.name.trim() || (withBots ? "Player" : "");
  const taken = name ? [(await api.join(code, name, host)).token] : [];
  keep(code, { seats: taken, host });
  if (way.atOnce) await api.command(code, taken[0] ?? host, { do: "start" });
  navigate(`t/${code}${way.query ?? ""}`);
}

/** With only bots to object, hints are allowed. */
async function allowHints(code: string, token: string): Promise<void> {
  const { settings } = (await api.frame(code, token)).table;
  await api.command(code, token, { do: "configure", settings: { ...settings, hints: true } });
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
      <Aim info={game} />
      <TextField
        label="Your name"
        value={name}
        onInput={(name) => preferences.update({ name })}
        maxLength={NAME_LENGTH}
        placeholder="Optional"
      />
      <HostKeyField />
      <div class="ways">
        {waysOf(game).map((way) => (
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
