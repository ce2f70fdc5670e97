import "./lobby.css";
import { useState } from "preact/hooks";
import { isFlagged } from "../app/router";
import { useGameInfo } from "../app/site";
import { useTitle } from "../device/attention";
import { PackPicker } from "../packs/PackPicker";
import type { Frame, GameInfo } from "../protocol";
import { OwnNameForm } from "../room/Join";
import type { Sitting } from "../room/Sitting";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import { Aim, RulesButton } from "../ui/Rules";
import { TopBar } from "../ui/TopBar";
import { Invite, OwnLinks } from "./Invite";
import { Manners } from "./Manners";
import { Options } from "./Options";
import { Seats } from "./Seats";
import { Topics } from "./Topics";

export interface LobbyProps {
  frame: Frame;
  sitting: Sitting;
}

export function Lobby({ frame, sitting }: LobbyProps) {
  const info = useGameInfo(frame.table.game);
  const props = { frame, sitting };
  useTitle("Lobby", info.title);
  const cards = [<Invitation key="invitation" {...props} />, <Company key="company" {...props} />];
  // Whoever came with nobody to invite needs the seats first.
  if (isFlagged("shared") || isFlagged("bots")) cards.reverse();
  return (
    <div class="lobby">
      <TopBar title={info.title}>
        <RulesButton info={info} />
      </TopBar>
      <main>
        {cards}
        {info.has_questions && (
          <section class="card stack lobby-topics">
            <h2>Questions</h2>
            <PackPicker {...props} />
            <Topics {...props} />
          </section>
        )}
        <div class="stack lobby-options">
          <section class="card stack">
            <h2>The aim</h2>
            <Aim info={info} />
          </section>
          <section class="card">
            <h2>Game options</h2>
            <Options {...props} info={info} />
          </section>
          <section class="card">
            <h2>Table settings</h2>
            <Manners {...props} />
          </section>
        </div>
        <StartBar {...props} info={info} />
      </main>
    </div>
  );
}

function Invitation({ frame, sitting }: LobbyProps) {
  return (
    <section class="card stack">
      <h2>{frame.table.in_class ? "You are in" : "Invite"}</h2>
      {frame.table.in_class ? (
        <p>This is your table. Your teacher starts the game.</p>
      ) : (
        <Invite frame={frame} />
      )}
      <OwnLinks sitting={sitting} players={sitting.value.players} />
    </section>
  );
}

function Company(props: LobbyProps) {
  const { frame, sitting } = props;
  const hasRoles = frame.seats.some((card) => card.role);
  return (
    <section class="card stack lobby-players">
      <h2>Players</h2>
      <Newcomer {...props} />
      <Seats {...props} info={useGameInfo(frame.table.game)} />
      {hasRoles && sitting.value.hosting && (
        <small>Roles go with the seats. Use the arrows to change who plays what.</small>
      )}
    </section>
  );
}

/** Seats this device's first player, or one more who will share it. */
function Newcomer({ frame, sitting }: LobbyProps) {
  const [sharing, setSharing] = useState(isFlagged("shared"));
  if (frame.seats.every((card) => card.name)) return null;
  if (sitting.value.players.length === 0) return <OwnNameForm sitting={sitting} />;
  if (sharing) {
    return <NameForm label="Next player on this device" verb="Add" focused onName={sitting.join} />;
  }
  return (
    <Button icon="phone" onClick={() => setSharing(true)}>
      Add a player on this device
    </Button>
  );
}

function StartBar({ frame, sitting, info }: LobbyProps & { info: GameInfo }) {
  const filled = frame.seats.flatMap((card, seat) => (card.name ? [seat] : []));
  const lacking = info.least - filled.length;
  const spare = filled.length < frame.seats.length;
  const { seat } = frame;
  const start = async () => {
    if (spare && !(await sitting.command({ do: "arrange", seats: filled }))) return;
    await sitting.command({ do: "start" });
  };
  if (!sitting.value.hosting) {
    return (
      <div class="start-bar">
        <p role="status">
          Waiting for {frame.table.in_class ? "your teacher" : "the host"} to start the game.
        </p>
        {frame.may_host && seat !== null && (
          <Button icon="crown" onClick={() => sitting.command({ do: "makehost", seat })}>
            Take over as host
          </Button>
        )}
      </div>
    );
  }
  return (
    <div class="start-bar">
      <p role="status">
        {lacking > 0
          ? `Waiting for ${lacking} more: add a player or a bot.`
          : `${filled.length} players are ready.`}
        {spare && lacking <= 0 && <span class="soft wide-only"> Open seats will be left out.</span>}
      </p>
      <Button icon="play" look="primary" disabled={lacking > 0} onClick={start}>
        Start the game
      </Button>
    </div>
  );
}
