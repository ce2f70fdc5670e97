/** The night at a glance: the hand, the Villain's list, the backpacks and the Bat-computer. */

import { tr } from "../../i18n/translate";
import { classes } from "../../styles/classes";
import { PictureButton } from "../../ui/PictureButton";
import { tappedSuspect } from "./Details";
import { Hand } from "./Hand";
import * as css from "./Instrument.module.css";
import { Item, Mark, Suspect, Token } from "./Tiles";
import type { Props } from "./types";

export function Instrument(table: Props) {
  const { view, openDetails } = table;
  const { mission } = view;
  const isPlotting = mission !== null && view.outcome === null;
  // The suspects are too small to be a button each, so one button lies over them all.
  const openAtSuspect = ({ clientX, clientY }: MouseEvent) => {
    const under = document.elementsFromPoint(clientX, clientY);
    tappedSuspect.set(
      under.map((part) => part.getAttribute("data-suspect")).find(Boolean) ?? undefined,
    );
    openDetails();
  };
  return (
    <div class={css.instrument}>
      <Hand {...table} />
      {isPlotting && (
        <PictureButton class={css.mission} label={tr("Secret mission")} onClick={openDetails}>
          <Mission table={table} mission={mission} />
        </PictureButton>
      )}
      <PictureButton
        class={classes(css.computer, isPlotting && css.secondary)}
        label={tr("Bat-computer")}
        onClick={openAtSuspect}
      >
        <Computer {...table} />
      </PictureButton>
    </div>
  );
}

function Mission({ table, mission }: { table: Props; mission: string }) {
  const { catalogue, view, art } = table;
  const carried = Object.values(view.backpacks);
  return (
    <div class={css.list}>
      <span class="unseen">{tr("Secret mission")}</span>
      <img class={css.foe} src={art(`villain-${mission}`)} alt="" />
      {catalogue.missions[mission]?.items.map((item) => (
        <span key={item} class={classes(css.wanted, carried.includes(item) && css.carried)}>
          <Item table={table} id={item} named />
          {view.collected?.includes(item) && <Mark yes label={tr("collected")} />}
        </span>
      ))}
    </div>
  );
}

function Computer(table: Props) {
  const { catalogue, view } = table;
  const gone = view.ledger.filter(({ fate }) => fate !== "carried");
  return (
    <div class={css.screen}>
      <div class={css.suspects}>
        {Object.keys(catalogue.missions).map((id) => (
          <Suspect key={id} table={table} id={id} cleared={!view.suspects.includes(id)} />
        ))}
      </div>
      <div class={css.backpacks}>
        {Object.keys(catalogue.minions).map((minion) => {
          const theft = view.ledger.find((it) => it.minion === minion && it.fate === "carried");
          return (
            <div key={minion} class={css.backpack} aria-current={view.mover === minion}>
              <Item table={table} id={theft ? theft.card : undefined} />
              <Token table={table} id={minion} class={css.bearer} />
            </div>
          );
        })}
      </div>
      {/* More thefts make smaller tiles, so that the longest game fits. */}
      <div class={css.gone} style={{ "--across": gone.length > 16 ? 11 : gone.length > 5 ? 8 : 5 }}>
        {gone.map(({ card, fate }, line) => (
          <Item key={line} table={table} id={fate === "shown" ? card : null} />
        ))}
      </div>
    </div>
  );
}
