/** The two decisions that take the board's place: whom to accuse, and whether to escape. */

import { counted } from "../../app/words";
import type { Offer } from "../../protocol";
import { ownPlayer, seatName, valueName } from "./lookup";
import { useMarks } from "./marks";
import { ClueCard } from "./Notebook";
import { Portrait } from "./Portrait";
import type { Props } from "./types";

export function isStaged({ action }: Offer): boolean {
  return /^(accuse|escape|surrender)\b/.test(action);
}

function Accuse(table: Props) {
  const { view, catalogue, details, offers } = table;
  const marks = useMarks(table);
  const clues = Object.keys(catalogue.traits).flatMap((trait) => {
    const value = view.clues[trait];
    return value ? [valueName(catalogue, trait, value)] : [];
  });
  // Without the help they keep the Key's order, which tells nothing.
  const isOut = (id: string) => Number(details.key === "helped" && !view.suspects.includes(id));
  const suspects = Object.entries(catalogue.suspects).sort(([a], [b]) => isOut(a) - isOut(b));
  return (
    <section class="card carmen-stage">
      <h2>Whom do you accuse?</h2>
      <p>
        {clues.length > 0 && <b>{`${clues.join(" · ")}. `}</b>}A false accusation costs{" "}
        {counted(catalogue.lost_turns, "turn")}.
      </p>
      <div class="carmen-parade">
        {suspects.map(([id, suspect]) => {
          const offer = offers.find(({ action }) => action === `accuse:${id}`);
          return (
            <Portrait
              key={id}
              table={table}
              id={id}
              suspect={suspect}
              marks={marks}
              offer={offer}
            />
          );
        })}
      </div>
    </section>
  );
}

function Caught(table: Props) {
  const { view, details, offers, act, art } = table;
  const carried = ownPlayer(view)?.carries ?? [];
  const fresh = details.clues_at_stake;
  const captor = seatName(table, view.turn);
  return (
    <section class="card carmen-stage">
      <h2>Your henchman is caught!</h2>
      <p>
        {fresh > 0
          ? `${captor} would see ${fresh === 1 ? "a new clue" : `${fresh} new clues`}.`
          : `${captor} would learn nothing new.`}{" "}
        You can escape only once.
      </p>
      <div class="carmen-ways">
        {offers.map(({ action, label }) => (
          <button key={action} type="button" data-action={action} onClick={() => act(action)}>
            <span>
              {action === "escape" ? (
                <img src={art("card-escape")} alt="" />
              ) : (
                carried.map((trait) => <ClueCard key={trait} table={table} trait={trait} />)
              )}
            </span>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

export function Stage(table: Props) {
  return table.view.phase === "caught" ? <Caught {...table} /> : <Accuse {...table} />;
}
