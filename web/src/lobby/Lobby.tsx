import "./lobby.css";
import { useState } from "preact/hooks";
import { isFlagged } from "../app/router";
import { useGameInfo } from "../app/site";
import { useTitle } from "../device/attention";
import { PackPicker } from "../packs/PackPicker";
import type { Frame } from "../protocol";
import { AskForSeat, SeatNotices } from "../room/Notices";
import type { Sitting } from "../room/Sitting";
import { Button } from "../ui/Button";
import { NameForm } from "../ui/NameForm";
import { Aim, RulesButton } from "../ui/Rules";
import { TopBar } from "../ui/TopBar";
import { Invite, OwnLinks } from "./Invite";
import { Manners } from "./Manners";
import { Options } from "./Options";
import { OwnNameForm } from "./OwnNameForm";
import { Seats } from "./Seats";
import { StartBar } from "./StartBar";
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
      <div class="lobby-notices" aria-live="polite">
        <SeatNotices {...props} />
      </div>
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
        <p>This is your table.{!frame.table.closed && " Your teacher starts the game."}</p>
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
      {sitting.value.players.length === 0 && <AskForSeat {...props} />}
    </section>
  );
}

/** Seats this device's first player, or one more who will share it. */
function Newcomer({ frame, sitting }: LobbyProps) {
  const [sharing, setSharing] = useState(isFlagged("shared"));
  if (frame.table.closed || frame.seats.every((card) => card.name)) return null;
  if (sitting.value.players.length === 0) return <OwnNameForm onName={sitting.join} />;
  if (sharing) {
    return <NameForm label="Next player on this device" verb="Add" focused onName={sitting.join} />;
  }
  return (
    <Button icon="phone" onClick={() => setSharing(true)}>
      Add a player on this device
    </Button>
  );
}
