import { useGameInfo } from "../app/site";
import { useTitle } from "../device/attention";
import { address } from "../net/api";
import type { Frame } from "../protocol";
import { Avatar } from "../ui/Avatar";
import { Note } from "../ui/Note";
import { TableCode } from "./Invite";

/** The lobby as a room sees it from the sofa. */
export function TvLobby({ frame }: { frame: Frame }) {
  const { game, content, code } = frame.table;
  const { title, blurb } = useGameInfo(game);
  useTitle("TV", title);
  return (
    <main class="tv-lobby">
      <img src={address.art(game, content, "cover")} alt="" width={480} height={300} />
      <div class="stack">
        <h1>{title}</h1>
        <p class="soft">{blurb}</p>
        <div class="card">
          {frame.table.closed ? <p>{frame.prompt}</p> : <TableCode code={code} />}
        </div>
        {frame.seat_requests?.map(({ number, text }) => (
          <Note key={number} icon="person" text={text} />
        ))}
      </div>
      <ol aria-label="Players" aria-live="polite">
        {frame.seats.map((card, seat) => (
          <li key={`${seat}/${card.name}`} class={card.name ? "card" : "card vacant"}>
            <Avatar card={card} seat={seat} />
            <strong>{card.name || "Open seat"}</strong>
            <small>{card.role}</small>
          </li>
        ))}
      </ol>
    </main>
  );
}
