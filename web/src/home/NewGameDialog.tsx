import { useState } from "preact/hooks";
import { navigate } from "../app/router";
import { useSite } from "../app/site";
import { useStore } from "../app/store";
import { preferences } from "../device/preferences";
import { saveTokens } from "../device/tokens";
import { tr } from "../i18n/translate";
import { api } from "../net/api";
import type { GameInfo } from "../protocol";
import { classes } from "../styles/classes";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/forms/fields";
import { HostKeyField } from "../ui/forms/HostKeyField";
import { NAME_LENGTH } from "../ui/forms/NameForm";
import { Icon } from "../ui/Icon";
import { Aim } from "../ui/Rules";
import { attempt } from "../ui/Toast";
import { ModePicture } from "./ModePicture";
import { type Mode, modesOf } from "./modes";
import * as css from "./NewGameDialog.module.css";

/** For whoever gives no name. It reads as one in every sentence, as the bots' names do. */
const NICKNAME = tr("Scout");

async function openTable(game: GameInfo, mode: Mode, hostKey: string | null): Promise<void> {
  const { seats } = mode;
  const { code, host_token: host } = await api.open({ game: game.name, seats }, hostKey);
  const withBots = seats.includes("normal");
  if (withBots) await allowHints(code, host);
  const name = preferences.value.name.trim() || (withBots ? NICKNAME : "");
  const taken = name ? [(await api.join(code, name, host)).token] : [];
  saveTokens(code, { seats: taken, host });
  if (mode.atOnce) await api.command(code, taken[0] ?? host, { do: "start" });
  navigate(`t/${code}${mode.query ?? ""}`);
}

/** With only bots to object, hints are allowed. */
async function allowHints(code: string, token: string): Promise<void> {
  const { settings } = (await api.frame(code, token)).table;
  await api.command(code, token, { do: "configure", settings: { ...settings, hints: true } });
}

export function NewGameDialog({ game, onClose }: { game: GameInfo; onClose: () => void }) {
  const { needs_host_key } = useSite();
  const { name, hostKey } = useStore(preferences);
  const [busy, setBusy] = useState(false);
  const start = async (mode: Mode) => {
    setBusy(true);
    await attempt(openTable(game, mode, needs_host_key ? hostKey.trim() : null));
    setBusy(false);
  };
  return (
    <Dialog title={game.title} onClose={onClose}>
      <Aim info={game} />
      <TextField
        label={tr("Your name")}
        value={name}
        onInput={(name) => preferences.update({ name })}
        maxLength={NAME_LENGTH}
        placeholder={tr("Type yours, or play as {name}", { name: NICKNAME })}
      />
      <HostKeyField />
      <div class="prose">
        {modesOf(game).map((mode) => (
          <Button
            key={mode.title}
            class={css.mode}
            look={mode.atOnce ? "primary" : undefined}
            disabled={busy}
            onClick={() => start(mode)}
          >
            <ModePicture name={mode.picture} />
            <span class={css.words}>
              <strong>{mode.title}</strong>{" "}
              <small class={classes(mode.atOnce && css.onAccent)}>{mode.detail}</small>
            </span>
            <Icon name="next" />
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
