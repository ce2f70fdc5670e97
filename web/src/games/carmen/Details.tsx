/** The case at length: the clues, the Key and who knows what; or the thief and the race. */

import { tr } from "../../i18n/translate";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { ClueCard } from "./Clues";
import * as css from "./Details.module.css";
import { carrierOf, goalOf, landmarkName, seatName } from "./lookup";
import { Ending } from "./Poster";
import { SolutionKey } from "./SolutionKey";
import type { Player, Props } from "./types";

export function Details(table: Props) {
  const { view, catalogue, details } = table;
  if (view.part === 2 || view.outcome) {
    return (
      <>
        <Ending {...table} />
        {view.crime && (
          <p>{tr("Stolen: {place}", { place: landmarkName(catalogue, view.crime) })}</p>
        )}
        {view.part === 2 && <Race {...table} />}
      </>
    );
  }
  return (
    <div class={css.search}>
      <ul class={css.clues}>
        {Object.keys(catalogue.traits).map((trait) => (
          <Clue key={trait} table={table} trait={trait} />
        ))}
      </ul>
      <section class={css.key} aria-label={tr("Solution Key")}>
        <SolutionKey table={table} use="cross" />
      </section>
      <p class={css.advice}>
        {view.seat === null && table.covered.length > 0 ? (
          <Uncovering {...table} />
        ) : (
          (adviceFor(table) ?? (details.key === "by_hand" && CROSSING))
        )}
      </p>
    </div>
  );
}

/** Nobody can cross a suspect off on the view that a shared device shows to all. */
function Uncovering(table: Props) {
  const { player, covered, uncover } = table;
  return (player === null ? covered : [player]).map((seat) => (
    <Button key={seat} icon="eye" data-uncover={seat} onClick={() => uncover(seat)}>
      {tr("Show {name}’s clues", { name: seatName(table, seat) })}
    </Button>
  ));
}

const CROSSING = tr("Tap a suspect who does not fit your clues, to cross them off.");

function adviceFor({ view, catalogue, player }: Props): string | undefined {
  if (view.players[player ?? -1]?.seen.length === Object.keys(catalogue.traits).length)
    return tr("You have seen all four clues. Accuse the thief from a Police Station.");
  return view.guessing ? tr("The trail is cold: anyone in a Police Station may guess.") : undefined;
}

function Clue({ table, trait }: { table: Props; trait: string }) {
  const seats = table.view.players.flatMap(({ seen }, seat) => (seen.includes(trait) ? seat : []));
  return (
    <li>
      <ClueCard table={table} trait={trait} />
      <p>
        <strong>{whereabouts(table, trait)}</strong>
        {seats.length > 0 && (
          <span>{tr("Seen by {names}", { names: seats.map((n) => seatName(table, n)) })}</span>
        )}
      </p>
    </li>
  );
}

function whereabouts(table: Props, trait: string): string {
  const { view, catalogue, player } = table;
  const landmark = view.lying[trait];
  if (landmark) return landmarkName(catalogue, landmark);
  const carrier = carrierOf(view, trait);
  if (carrier < 0) return tr("Not dealt yet");
  return carrier === player
    ? tr("With your henchman")
    : tr("With {name}", { name: seatName(table, carrier) });
}

function Race(table: Props) {
  const { view, frame, art } = table;
  return (
    <ul class={css.race} aria-label={tr("The race to the hideouts")}>
      {view.players.map((player, seat) => {
        const card = frame.seats[seat];
        return (
          <li key={seat}>
            {card && <Avatar card={card} seat={seat} />}
            <p>
              <strong>{seatName(table, seat)}</strong> {progress(table, player, seat)}
            </p>
            <img src={art(goalOf(player))} alt="" />
          </li>
        );
      })}
    </ul>
  );
}

function progress({ catalogue, details }: Props, player: Player, seat: number): string {
  const place = catalogue.landmarks[player.hideout ?? ""];
  const steps = details.steps_to_hideout[seat] ?? null;
  if (!place || steps === null)
    return player.reported
      ? tr("Waiting for a Warrant")
      : tr("Needs a Police Station, for a Warrant");
  if (steps === 0) return tr("Made the arrest: {place}", { place: place.name });
  return tr("{place}: {steps, plural, one {# step} other {# steps}} to go", {
    place: place.name,
    steps,
  });
}
