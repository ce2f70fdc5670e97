import { useSeatColour } from "../app/seats";
import type { Layout } from "../protocol";
import { type Display, moveOf } from "../session/display";
import { linesAlong } from "./geometry";
import * as css from "./Route.module.css";

type Path = (string | undefined)[];

// The closing "h0" leaves a dot where a stretch is a single space.
const strokeOf = (layout: Layout, path: Path) =>
  linesAlong(layout, path)
    .map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}h0`)
    .join("");

/** The way that a previewed move would go. */
export function Route({ layout, path }: { layout: Layout; path: Path }) {
  const d = strokeOf(layout, path);
  return (
    <g class={css.route} data-part="route">
      <path d={d} stroke-width={layout.cell * 0.3} />
      <path d={d} stroke-width={layout.cell * 0.16} />
    </g>
  );
}

/** Each seat's last move stays on the board as a faint line, for whoever looked away. */
export function Tracks({ layout, display }: { layout: Layout; display: Display }) {
  const colourOf = useSeatColour(display.frame);
  const { log, pieces } = display;
  const last = new Map<unknown, { path: string[]; colour?: string }>();
  for (const move of log.flatMap(({ line }) => moveOf(line) ?? []).slice(-pieces.length)) {
    const piece = pieces.find(({ id }) => id === move.piece);
    if (!piece || piece.space !== move.path.at(-1)) continue;
    const colour = colourOf(piece.seat);
    last.set(piece.seat ?? piece.id, { path: move.path, colour });
  }
  return (
    <>
      {[...last].map(([key, { path, colour }]) => (
        <path
          key={key}
          class={css.track}
          data-part="track"
          data-latest={path === display.travel?.path}
          d={strokeOf(layout, path)}
          style={{ stroke: colour }}
          stroke-width={layout.cell * 0.1}
        />
      ))}
    </>
  );
}
