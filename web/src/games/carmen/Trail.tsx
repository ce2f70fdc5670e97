import { seatName } from "./lookup";
import type { Player, Props } from "./types";

function Knowledge({ player, trait }: { player: Player; trait: string }) {
  if (player.carries.includes(trait)) return <span class="carmen-carries">Carries</span>;
  return player.seen.includes(trait) ? <span class="carmen-seen">Seen</span> : "–";
}

/** Who carries each clue and who has seen it, which everyone may know. */
export function Trail(table: Props) {
  const traits = Object.entries(table.catalogue.traits);
  return (
    <section class="card">
      <h2>Who knows what</h2>
      <table class="carmen-trail">
        <thead>
          <tr>
            <th scope="col">Player</th>
            {traits.map(([trait, { name }]) => (
              <th key={trait} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.view.players.map((player, seat) => (
            <tr key={seat}>
              <th scope="row">{seatName(table, seat)}</th>
              {traits.map(([trait]) => (
                <td key={trait}>
                  <Knowledge player={player} trait={trait} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
