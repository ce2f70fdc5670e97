import { tr } from "../../i18n/translate";
import { TAKE_BACK_MS } from "../../session/Outbox";
import { Button } from "../../ui/Button";
import { RunningOut } from "../../ui/RunningOut";
import type { Table } from "../context";
import * as css from "./TakeBack.module.css";

/** For the moment before a move is sent. A bar shows that moment running out. */
export function TakeBack({ table: { choice } }: { table: Table }) {
  return (
    <Button
      key={choice.moving?.action}
      icon="undo"
      class={css.takeBack}
      data-take-back
      onClick={choice.back}
    >
      {tr("Take back")}
      <RunningOut seconds={TAKE_BACK_MS / 1000} />
    </Button>
  );
}
