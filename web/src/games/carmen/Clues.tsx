/** The four clue cards. One that is face down bears a tick if seen, or else where it is to be had. */

import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import { Avatar } from "../../ui/Avatar";
import { Icon } from "../../ui/Icon";
import * as css from "./Clues.module.css";
import { carrierOf, seatName, traitName, valueName } from "./lookup";
import type { Props } from "./types";

interface CardProps {
  table: Props;
  trait: string;
}

/** Face up if the view holds its value. */
export function ClueCard({ table: { view, catalogue, art }, trait }: CardProps) {
  const value = view.clues[trait];
  const name = traitName(catalogue, trait);
  return value ? (
    <img src={art(`card-${trait}-${value}`)} alt={valueName(catalogue, trait, value)} />
  ) : (
    <img src={art(`card-${trait}`)} alt={tr("{name}: face down", { name })} />
  );
}

/** It fills the height that it is given, in `--columns` columns. */
export function Clues({ table, areCovered }: { table: Props; areCovered?: boolean }) {
  return (
    <ul class={css.clues}>
      {Object.keys(table.catalogue.traits).map((trait) => (
        <li key={trait}>
          <div class={classes(css.card, table.newSecrets.includes(trait) && css.fresh)}>
            <ClueCard table={table} trait={trait} />
            <Source table={table} trait={trait} />
          </div>
          {areCovered && <Opener table={table} trait={trait} />}
        </li>
      ))}
    </ul>
  );
}

/** On a shared device, a card asks for the player whose tick or disc it bears. */
function Opener({ table, trait }: CardProps) {
  const { view, player, covered, uncover, openDetails } = table;
  const isSeen = view.players[player ?? -1]?.seen.includes(trait);
  const seats = [isSeen ? player : carrierOf(view, trait), player];
  const owner = seats.find((seat) => seat !== null && covered.includes(seat)) ?? null;
  return (
    <button
      type="button"
      class={css.opener}
      aria-label={
        owner === null
          ? tr("The clues")
          : tr("Show {name}’s clues", { name: seatName(table, owner) })
      }
      data-uncover={owner}
      onClick={() => (owner === null ? openDetails() : uncover(owner))}
    />
  );
}

function Source({ table: { view, frame, player, art }, trait }: CardProps) {
  if (trait in view.clues) return null;
  if (view.players[player ?? -1]?.seen.includes(trait))
    return <Icon name="tick" class={css.seen} />;
  const landmark = view.lying[trait];
  if (landmark) return <img class={css.landmark} src={art(`landmark-${landmark}`)} alt="" />;
  const seat = carrierOf(view, trait);
  const card = frame.seats[seat];
  return card ? <Avatar card={card} seat={seat} class={css.carrier} /> : null;
}
