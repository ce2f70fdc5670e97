import { Chase, Poster } from "./Chase";
import { Notebook, Warrant } from "./Notebook";
import { SolutionKey } from "./SolutionKey";
import { Trail } from "./Trail";
import type { Props } from "./types";

export function Panel(table: Props) {
  return table.view.part === 1 ? (
    <div class="carmen-panel">
      {table.frame.outcome && <Poster {...table} />}
      <Notebook {...table} />
      <SolutionKey {...table} />
      <Trail {...table} />
    </div>
  ) : (
    <div class="carmen-panel">
      <Warrant {...table} />
      <Poster {...table} />
      <Chase {...table} />
    </div>
  );
}
