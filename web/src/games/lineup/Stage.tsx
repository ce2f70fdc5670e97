/** Which decision takes the board's place, and those that are made at the Police Station. */

import type { ComponentProps } from "preact";
import { nameOf } from "../../app/words";
import { tr } from "../../i18n/translate";
import { Icon } from "../../ui/Icon";
import { RaisedCard } from "./Card";
import { Face } from "./Face";
import { Look } from "./Look";
import { raisedCard, type SeatProps } from "./lookup";
import { Who } from "./Score";
import { Choices, Sheet } from "./Sheet";
import * as css from "./Stage.module.css";
import type { Props } from "./types";
import { Wall } from "./Wall";

const lineupsOn = ({ offers }: Props) =>
  offers.filter(({ action }) => action.startsWith("lineup:"));

/** Another player's look or choice has nothing to see, so the board stays, except on a TV. */
export function stageOf(table: Props) {
  const { view, frame, player, isTv } = table;
  if (frame.outcome) return null;
  const card = raisedCard(table);
  if (card) return <RaisedCard table={table} card={card} />;
  if (view.phase === "choose") return view.lineup?.choice ? <Choose {...table} /> : null;
  if (view.lineup) return <Lineup {...table} />;
  if (view.look) return isTv || player === view.turn ? <Look {...table} /> : null;
  if (view.stuck && frame.automatic?.action === "end")
    return <Missed table={table} seat={view.turn} />;
  return lineupsOn(table).length > 0 ? <Station {...table} /> : null;
}

export const Stage = (table: Props) => stageOf(table);

/** A turn that a flat tyre takes away. */
export function Missed({ table, seat }: SeatProps) {
  const { frame, art, impending } = table;
  return (
    <Sheet
      title={tr("{name} has a flat tyre.", { name: nameOf(frame, seat) })}
      signs={<img src={art("token-flat-tyre")} alt="" />}
      seconds={impending?.seconds}
    >
      <div class={css.missed} data-part="missed">
        <Who table={table} seat={seat} />
        <img src={art("catch-roll")} alt="" />
      </div>
    </Sheet>
  );
}

function Station(table: Props) {
  const { view, details, catalogue, art } = table;
  const offers = lineupsOn(table);
  return (
    <Sheet
      title={offers.length > 1 ? tr("Which suspect?") : tr("Hold the lineup?")}
      note={tr("A lineup of {size}", { size: details.sizes[view.turn] ?? 0 })}
      signs={
        <>
          <Who table={table} seat={view.turn} />
          <span>
            <img class={css.station} src={art("building-station")} alt="" />
          </span>
        </>
      }
    >
      <Choices
        table={table}
        offers={offers}
        show={(scene) => [
          <img key={scene} src={art(`back-${scene}`)} alt="" />,
          catalogue.scenes[scene]?.name,
        ]}
      />
    </Sheet>
  );
}

function Lineup(table: Props) {
  const { frame, view, details, catalogue, player, art } = table;
  if (!view.lineup) return null;
  const { scene, picked, culprit } = view.lineup;
  const faces = frame.glimpses ?? [];
  if (picked !== null && culprit !== null)
    return <Verdict seat={view.turn} {...{ table, scene, faces, picked, culprit }} />;
  const place = catalogue.scenes[scene]?.name ?? "";
  return (
    <Sheet
      title={
        player === view.turn
          ? tr("Pick the culprit!")
          : tr("{name}’s {scene} lineup", { name: nameOf(frame, view.turn), scene: place })
      }
      note={details.size_note}
      signs={
        <>
          <Who table={table} seat={view.turn} />
          <Icon name="lens" />
          <img src={art(`back-${scene}`)} alt="" />
        </>
      }
    >
      <Wall table={table} faces={faces} />
    </Sheet>
  );
}

type VerdictProps = ComponentProps<typeof Wall> & { seat: number; scene: string; culprit: number };

export function Verdict({ seat, scene, ...wall }: VerdictProps) {
  const { table, picked, culprit } = wall;
  const isRight = picked === culprit;
  const place = table.catalogue.scenes[scene]?.name ?? "";
  return (
    <Sheet
      mood={isRight ? "right" : "wrong"}
      seconds={table.impending?.seconds}
      title={
        isRight
          ? tr("Right! The {scene} case is solved.", { scene: place })
          : tr("Wrong! It was number {number}.", { number: culprit + 1 })
      }
      signs={
        <>
          <Who table={table} seat={seat} />
          <Icon name={isRight ? "tick" : "close"} />
          {isRight && <img src={table.art(`solved-${scene}`)} alt="" />}
        </>
      }
    >
      <Wall {...wall} />
    </Sheet>
  );
}

/** The next player chooses the innocents, with the culprit in sight. */
function Choose(table: Props) {
  const { frame, view, described } = table;
  if (!view.lineup?.choice) return null;
  const { size, choice } = view.lineup;
  const pictures = frame.glimpses ?? [];
  const culprit = pictures.at(-1);
  const count = size - 1 - choice.chosen.length;
  return (
    <Sheet
      title={tr("Choose {count, plural, one {# innocent} other {# innocents}} for {name}", {
        count,
        name: nameOf(frame, view.turn),
      })}
      note={tr("Don’t let them see!")}
      signs={
        culprit && (
          <figure class={css.culprit}>
            <Face picture={culprit} />
            <figcaption>{described ? culprit.description : tr("The culprit")}</figcaption>
          </figure>
        )
      }
    >
      <Wall
        table={table}
        faces={pictures.slice(0, -1)}
        chosen={choice.chosen.map((face) => choice.faces.indexOf(face))}
      />
    </Sheet>
  );
}
