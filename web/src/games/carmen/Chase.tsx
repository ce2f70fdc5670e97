/** Once the thief is named: the poster, and the race to the hideouts. */

import { counted } from "../../app/words";
import { Avatar } from "../../ui/Avatar";
import { describe, isArrested, landmarkName } from "./lookup";
import type { Player, Props } from "./types";

export function Poster(table: Props) {
  const { view, catalogue, frame, art } = table;
  const [id = ""] = view.suspects;
  const thief = catalogue.suspects[id];
  if (!thief) return null;
  return (
    <section class="card carmen-poster">
      <h2>Wanted</h2>
      <div>
        <img src={art(`suspect-${id}`)} alt="" />
        {frame.outcome && <b class="carmen-stamp">{isArrested(table) ? "Arrested" : "At large"}</b>}
      </div>
      <strong>{thief.name}</strong>
      <p>{describe(catalogue, thief)}</p>
      {view.crime && <p>Stolen: {landmarkName(catalogue, view.crime)}</p>}
    </section>
  );
}

function progress(
  { catalogue, details }: Props,
  { hideout, reported }: Player,
  seat: number,
): string {
  const place = catalogue.landmarks[hideout ?? ""];
  const steps = details.steps_to_hideout[seat] ?? null;
  if (!place || steps === null)
    return reported ? "Waiting for a Warrant" : "Needs a Police Station";
  if (steps === 0) return `Made the arrest: ${place.name}`;
  return `${place.name}: ${counted(steps, "step")} to go`;
}

export function Chase(table: Props) {
  const { view, frame, art } = table;
  return (
    <section class="card">
      <h2>The race to the hideouts</h2>
      <ul class="carmen-chase">
        {view.players.map((player, seat) => {
          const card = frame.seats[seat];
          return (
            <li key={seat}>
              {card && <Avatar card={card} seat={seat} />}
              <span>
                <strong>{card?.name}</strong> {progress(table, player, seat)}
              </span>
              <img
                src={art(player.hideout ? `landmark-${player.hideout}` : "police-station")}
                alt=""
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
