import { useEffect } from "preact/hooks";
import { Chase, Poster } from "./Chase";
import { forgetMarks } from "./marks";
import { Notebook, Warrant } from "./Notebook";
import { SolutionKey } from "./SolutionKey";
import { Trail } from "./Trail";
import type { Props } from "./types";

export function Panel(table: Props) {
  const { code } = table.frame.table;
  const named = table.view.part === 2 || table.view.outcome !== null;
  useEffect(() => {
    if (named) forgetMarks(code);
  }, [named, code]);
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
