/** The case at a glance: the clues and the Key, and then the thief and where to go. */

import { useEffect } from "preact/hooks";
import { tr } from "../../i18n/translate";
import { Icon } from "../../ui/Icon";
import { PictureButton } from "../../ui/PictureButton";
import { Clues } from "./Clues";
import * as css from "./Instrument.module.css";
import { goalOf } from "./lookup";
import { forgetMarks } from "./marks";
import { Poster } from "./Poster";
import { SolutionKey } from "./SolutionKey";
import type { Props } from "./types";

export function Instrument(table: Props) {
  const { code } = table.frame.table;
  const isNamed = table.view.part === 2 || table.view.outcome !== null;
  useEffect(() => {
    if (isNamed) forgetMarks(code);
  }, [isNamed, code]);
  return <div class={css.page}>{isNamed ? <Chase {...table} /> : <Search {...table} />}</div>;
}

function Search(table: Props) {
  const { view, covered, openDetails } = table;
  return (
    <>
      {view.seat === null && covered.length > 0 ? (
        <div class={css.clues}>
          <Clues table={table} areCovered />
        </div>
      ) : (
        <PictureButton class={css.clues} label={tr("The clues")} onClick={openDetails}>
          <Clues table={table} />
        </PictureButton>
      )}
      <PictureButton class={css.key} label={tr("Solution Key")} onClick={openDetails}>
        <SolutionKey table={table} use="glance" />
      </PictureButton>
    </>
  );
}

function Chase(table: Props) {
  const { view, player, art, openDetails } = table;
  const racer = view.players[player ?? view.outcome?.winners[0] ?? view.turn];
  return (
    <>
      <PictureButton class={css.poster} label={tr("The thief")} onClick={openDetails}>
        <Poster {...table} />
      </PictureButton>
      {racer && view.part === 2 && (
        <PictureButton
          class={css.errand}
          label={tr("The race to the hideouts")}
          onClick={openDetails}
        >
          <div class={css.way}>
            <img src={art(racer.hideout ? "card-warrant" : "detective")} alt="" />
            <Icon name="next" />
            <img src={art(goalOf(racer))} alt="" />
          </div>
        </PictureButton>
      )}
    </>
  );
}
