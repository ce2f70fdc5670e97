/** The buttons of the present decision. */

import type { ComponentProps } from "preact";
import { tr } from "../../i18n/translate";
import type { Offer, Piece } from "../../protocol";
import { Button } from "../../ui/Button";
import { RunningOut } from "../../ui/RunningOut";
import type { Table } from "../context";
import type { Overlay } from "../overlays/overlay";
import { isAboutQuestion } from "../overlays/Question";
import * as css from "./Dock.module.css";
import { fullLabel } from "./label";
import { OfferList } from "./OfferList";
import { TakeBack } from "./TakeBack";

/** More buttons than this would bury the board, so they go into a list. */
const MOST_BUTTONS = 6;

interface Props {
  table: Table;
  overlay: Overlay;
}

export function Dock({ table, overlay }: Props) {
  const { offers, choice } = table;
  return (
    <div
      class={css.dock}
      data-part="dock"
      data-decision={choice.decision}
      data-picked={choice.action ?? undefined}
    >
      {overlay.toggle}
      {table.actions}
      {choice.moving ? (
        <TakeBack table={table} />
      ) : choice.preview.length > 0 ? (
        <Preview table={table} />
      ) : (
        offers.length > 0 && <Decision table={table} overlay={overlay} />
      )}
    </div>
  );
}

function OfferButton({ table, offer, main }: { table: Table; offer: Offer; main?: boolean }) {
  const { choice, display, kit, game } = table;
  // The prompt names the open group, so a card's buttons need only show whom it is played on.
  const piece = choice.group !== null && display.pieces.find(({ id }) => id === offer.piece);
  if (piece) {
    return (
      <PieceButton
        table={table}
        piece={piece}
        data-action={offer.action}
        aria-label={offer.label}
        onClick={() => game.act(offer.action)}
      />
    );
  }
  return (
    <Button
      look={main && !offer.warning ? "primary" : undefined}
      class={css.offer}
      data-action={offer.action}
      aria-label={offer.short ? offer.label : undefined}
      title={offer.short ? offer.label : undefined}
      onClick={() => game.act(offer.action)}
    >
      {kit.module.pictureOf?.(offer, game)}
      {offer.short || offer.label}
      {game.impending?.action === offer.action && <RunningOut seconds={game.impending.seconds} />}
    </Button>
  );
}

function Preview({ table }: { table: Table }) {
  const { choice, game } = table;
  return (
    <>
      <Button icon="close" label={tr("Cancel")} onClick={choice.back} />
      {choice.preview.map((offer) => (
        <Button
          key={offer.action}
          icon="tick"
          look="primary"
          class={css.confirm}
          data-action={offer.action}
          data-confirm
          onClick={() => game.act(offer.action)}
        >
          <span>
            {tr("Confirm")} <small>{fullLabel(table, offer)}</small>
          </span>
        </Button>
      ))}
    </>
  );
}

function Decision({ table, overlay: { staged } }: Props) {
  const { offers, choice, kit, display } = table;
  const { group, targets } = choice;
  const isOurs = (offer: Offer) =>
    !kit.module.presents?.(offer) && !(display.frame.question && isAboutQuestion(offer));
  // A game that opens a group without a stage of its own leaves the group's buttons to the shell.
  const loose = choice.open.filter(
    (offer) => !offer.space && (isOurs(offer) || (group && !staged)),
  );
  const groups = [...new Set(offers.filter(isOurs).flatMap((offer) => offer.group ?? []))];
  const long = loose.length > MOST_BUTTONS;
  const listed = long ? [...targets, ...loose] : targets;
  const leads = targets.length === 0 && !staged && !display.frame.question;
  return (
    <>
      {group !== null && (
        <Button
          icon="back"
          class={css.back}
          aria-label={tr("Back from {group}", { group })}
          onClick={choice.back}
        >
          <span>{tr("Back")}</span>
        </Button>
      )}
      {choice.movers.length > 1 && <Movers table={table} />}
      {group === null && groups.map((name) => <Group key={name} table={table} name={name} />)}
      {!long &&
        loose.map((offer, index) => (
          <OfferButton key={offer.action} table={table} offer={offer} main={leads && index === 0} />
        ))}
      {listed.length > 0 && !staged && <OfferList table={table} offers={listed} />}
    </>
  );
}

function Group({ table, name }: { table: Table; name: string }) {
  const [first, second] = table.offers.filter((offer) => offer.group === name);
  if (first && !second && !first.space) return <OfferButton table={table} offer={first} />;
  return (
    <Button class={css.offer} data-group={name} onClick={() => table.choice.openGroup(name)}>
      {name}…
    </Button>
  );
}

/** Which piece the board shows targets for. */
function Movers({ table }: { table: Table }) {
  const { choice, display } = table;
  const pieces = choice.movers.flatMap((mover) => display.pieces.filter(({ id }) => id === mover));
  return pieces.map((piece) => (
    <PieceButton
      key={piece.id}
      table={table}
      piece={piece}
      data-mover={piece.id}
      aria-pressed={piece.id === choice.piece}
      onClick={() => choice.change({ piece: piece.id })}
    />
  ));
}

type PieceButtonProps = ComponentProps<typeof Button> & { table: Table; piece: Piece };

/** A piece's picture, with its name where there is room. */
function PieceButton({ table: { kit }, piece, ...button }: PieceButtonProps) {
  const name = kit.module.shortName?.(piece) ?? piece.name;
  return (
    <Button look="chip" class={css.piece} aria-label={name} title={name} {...button}>
      <img src={kit.art(piece.picture)} alt="" /> <span>{name}</span>
    </Button>
  );
}
