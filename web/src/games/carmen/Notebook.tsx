/** The viewer's own papers: clues in Part I, and a Warrant in Part II. */

import { landmarkName, ownPlayer, seatName, valueName } from "./lookup";
import type { Props } from "./types";

/** A clue card, face up if the view holds its value. */
export function ClueCard({ table, trait }: { table: Props; trait: string }) {
  const { view, catalogue, art } = table;
  const value = view.clues[trait];
  return value ? (
    <img src={art(`card-${trait}-${value}`)} alt={valueName(catalogue, trait, value)} />
  ) : (
    <img src={art(`card-${trait}`)} alt={`${catalogue.traits[trait]?.name}: face down`} />
  );
}

function whereabouts(table: Props, trait: string): string {
  const { view, catalogue } = table;
  const landmark = view.lying[trait];
  if (landmark) return landmarkName(catalogue, landmark);
  const carrier = view.players.findIndex(({ carries }) => carries.includes(trait));
  if (carrier < 0) return "In the pack";
  return carrier === view.seat ? "With your henchman" : `With ${seatName(table, carrier)}`;
}

export function Notebook(table: Props) {
  const { view, catalogue, details, frame } = table;
  const me = ownPlayer(view);
  const traits = Object.keys(catalogue.traits);
  const title = me && frame.table.options.notebook !== false ? "Your notebook" : "The clues";
  return (
    <section class="card">
      <h2>
        {title} {me && <small>{`${me.seen.length} of ${traits.length} seen`}</small>}
      </h2>
      <ul class="carmen-notebook">
        {traits.map((trait) => (
          <li key={trait} class={trait in view.clues ? "" : "carmen-unknown"}>
            <ClueCard table={table} trait={trait} />
            {me?.seen.includes(trait) && !(trait in view.clues) && <b>Seen: remember?</b>}
            {whereabouts(table, trait)}
          </li>
        ))}
      </ul>
      {me?.seen.length === traits.length ? (
        <p class="carmen-advice">
          {details.key === "helped"
            ? "You have seen all four. Accuse"
            : "Find the thief in the Key, and accuse"}{" "}
          from a Police Station.
        </p>
      ) : (
        view.guessing && (
          <p class="carmen-advice">The trail is cold: anyone in a Police Station may guess.</p>
        )
      )}
    </section>
  );
}

export function Warrant({ view, catalogue, frame, art }: Props) {
  const me = ownPlayer(view);
  if (!me || frame.status === "over") return null;
  const next = me.reported
    ? "Answer a question at this Police Station to get one."
    : "You can still win. Take your detective to a Police Station.";
  return (
    <section class="card carmen-spread">
      <img src={art(me.hideout ? "card-warrant" : "police-station")} alt="" />
      <div>
        <h2>{me.hideout ? "Your Warrant" : "You need a Warrant"}</h2>
        {me.hideout ? (
          <p>
            Be first to your hideout: <strong>{landmarkName(catalogue, me.hideout)}</strong>
          </p>
        ) : (
          <p>{next}</p>
        )}
      </div>
      {me.hideout && <img src={art(`landmark-${me.hideout}`)} alt="" />}
    </section>
  );
}
