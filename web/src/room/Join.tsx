import { useGameInfo } from "../app/site";
import { listed } from "../app/words";
import { useTitle } from "../device/attention";
import { preferences } from "../device/preferences";
import { address } from "../net/api";
import type { Frame } from "../protocol";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import type { Sitting } from "./Sitting";

interface Props {
  frame: Frame;
  sitting: Sitting;
  onWatch: () => void;
}

export function Join({ frame, sitting, onWatch }: Props) {
  const { game, content, code } = frame.table;
  const { title } = useGameInfo(game);
  const names = frame.seats.map((card) => card.name).filter(Boolean);
  useTitle("Join", title);
  return (
    <main class="centred">
      <div class="card stack join">
        <img src={address.art(game, content, "cover")} alt="" width={480} height={300} />
        <h1>{title}</h1>
        <p class="soft">
          Table {code}.{" "}
          {names.length ? `Here so far: ${listed(names)}.` : "You are the first here."}
        </p>
        {names.length < frame.seats.length ? (
          <OwnNameForm sitting={sitting} />
        ) : (
          <p>Every seat is taken. You can watch, or wait here while the host adds one.</p>
        )}
        <Button icon="eye" look="quiet" onClick={onWatch}>
          Just watch
        </Button>
      </div>
    </main>
  );
}

/** Seats this device's owner, whose name is remembered for next time. */
export function OwnNameForm({ sitting }: { sitting: Sitting }) {
  const join = (name: string) => {
    preferences.update({ name });
    return sitting.join(name);
  };
  return <NameForm label="Your name" verb="Join" initial={preferences.value.name} onName={join} />;
}
