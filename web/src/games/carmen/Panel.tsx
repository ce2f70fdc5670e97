import { Caught, PieceSwitch } from "./Decisions";
import { Notebook, Warrant } from "./Notebook";
import { SolutionKey } from "./SolutionKey";
import { Trail } from "./Trail";
import type { Props } from "./types";

/** Whatever is to be decided comes first, so that a phone shows it right under the board. */
export function Panel(table: Props) {
  const accusing = table.offers.some(({ action }) => action.startsWith("accuse:"));
  return (
    <div class="carmen-panel">
      <PieceSwitch {...table} />
      <Caught {...table} />
      {accusing && <SolutionKey {...table} accusing />}
      {table.view.part === 1 ? <Notebook {...table} /> : <Warrant {...table} />}
      {!accusing && <SolutionKey {...table} />}
      {table.view.part === 1 && <Trail {...table} />}
    </div>
  );
}
