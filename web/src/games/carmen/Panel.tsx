import { Notebook, Warrant } from "./Notebook";
import { SolutionKey } from "./SolutionKey";
import { Trail } from "./Trail";
import type { Props } from "./types";

export function Panel(table: Props) {
  const investigating = table.view.part === 1;
  return (
    <div class="carmen-panel">
      {investigating ? <Notebook {...table} /> : <Warrant {...table} />}
      <SolutionKey {...table} />
      {investigating && <Trail {...table} />}
    </div>
  );
}
