/** On a shared device: the controls that uncover a player's secrets, and cover them again. */

import type { ComponentChildren } from "preact";
import { useSite } from "../../app/site";
import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import type { Table } from "../context";
import * as css from "./SecretsSwitch.module.css";
import { Watcher } from "./Watcher";

interface Props {
  table: Table;
}

interface SeatProps extends Props {
  seat: number;
}

/** Once a new secret has been read, covering it is the way on. */
export const isCoveringNext = ({ game, display }: Table) =>
  game.newSecrets.length > 0 && display.frame.legal.length === 0;

export const mayUncover = ({ game, display }: Table, seat: number) =>
  display.frame.seat === null && game.covered.includes(seat);

/** It takes the place of `children`, the avatar of whoever is to decide, if they are here. */
export function SecretsSwitch({ table, children }: Props & { children: ComponentChildren }) {
  const { game, controls, interruption } = table;
  const { seat, waiting_for } = table.display.frame;
  const decider = game.player ?? waiting_for ?? -1;
  if (controls?.secrets && seat !== null && !isCoveringNext(table)) {
    return <Cover table={table} seat={seat} />;
  }
  if (interruption || !mayUncover(table, decider)) return children;
  return <Uncover table={table} seat={decider} />;
}

/** The large button that covers a new secret, among those of the decision. */
export function CoverAndGoOn({ table }: Props) {
  const { seat } = table.display.frame;
  return seat !== null && isCoveringNext(table) ? <Cover table={table} seat={seat} /> : null;
}

export function Uncover({ table, seat, onUncover }: SeatProps & { onUncover?(): void }) {
  const { game } = table;
  const card = game.frame.seats[seat];
  if (!card) return null;
  const label = tr("Show {name}’s secrets", { name: card.name });
  const uncover = () => {
    onUncover?.();
    game.uncover(seat);
  };
  return (
    <button
      type="button"
      class={css.button}
      aria-label={label}
      title={label}
      data-uncover={seat}
      onClick={uncover}
    >
      <Watcher card={card} seat={seat} sign="eye" />
    </button>
  );
}

function Cover({ table, seat }: SeatProps) {
  const { colours } = useSite();
  const card = table.display.frame.seats[seat];
  if (!card) return null;
  const isNext = isCoveringNext(table);
  const label = tr("Hide {name}’s secrets", { name: card.name });
  const style = { "--seat": colours[card.colour] };
  return (
    <>
      <button
        type="button"
        class={classes(css.button, isNext && css.next)}
        style={style}
        aria-label={label}
        title={label}
        data-next={isNext || undefined}
        onClick={table.controls?.secrets?.cover}
      >
        <Watcher card={card} seat={seat} sign="turnOver" />
        {isNext && tr("Hide")}
      </button>
      <span class={css.edge} style={style} />
    </>
  );
}
