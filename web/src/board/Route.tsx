import type { Layout } from "../protocol";
import { doorway, stretches } from "./geometry";

/** The way that a previewed move would go. */
export function Route({ layout, path }: { layout: Layout; path: (string | undefined)[] }) {
  // The closing "h0" leaves a dot where a stretch is a single space.
  const d = stretches(layout, path)
    .map((stretch) =>
      stretch.map((space, n) => doorway(space, stretch[n - 1] ?? stretch[1] ?? space, layout.cell)),
    )
    .map((points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}h0`)
    .join("");
  return (
    <g class="route">
      <path d={d} stroke-width={layout.cell * 0.3} />
      <path d={d} stroke-width={layout.cell * 0.16} />
    </g>
  );
}
