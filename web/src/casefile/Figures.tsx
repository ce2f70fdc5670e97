import { svgAddress } from "../app/svg";
import type { Kit } from "../games/kit";
import { trc } from "../i18n/translate";
import type { Figure } from "../protocol";
import { classes } from "../styles/classes";
import { Icon } from "../ui/Icon";
import * as css from "./Figures.module.css";

interface Props {
  figures: Figure[];
  art: Kit["art"];
  /** The leading picture has no row of its own. */
  compact?: boolean;
}

/** An exhibit's pictures. `--figure` sets the width of an ordinary one. */
export function Figures({ figures, art, compact }: Props) {
  return (
    <div class={css.figures}>
      {figures.map((figure, nth) => (
        <Shown key={nth} figure={compact ? { ...figure, lead: false } : figure} art={art} />
      ))}
    </div>
  );
}

function Shown({ figure, art }: { figure: Figure; art: Kit["art"] }) {
  const { caption, svg, description = "", mark, wide, lead } = figure;
  return (
    <figure
      class={classes(css.figure, wide ? css.spread : svg ? css.drawn : css.piece, lead && css.lead)}
      data-mark={mark}
      data-wide={wide || undefined}
    >
      <div class={css.layers}>
        {figure.art && <img src={art(figure.art)} alt={svg ? "" : description} />}
        {svg && <img src={svgAddress(svg)} alt={description} />}
        <Stamp mark={mark} />
      </div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

export function Stamp({ mark }: { mark: Figure["mark"] }) {
  if (!mark) return null;
  return (
    <span
      class={css.stamp}
      data-mark={mark}
      role="img"
      aria-label={mark === "right" ? trc("a mark", "right") : trc("a mark", "wrong")}
    >
      <Icon name={mark === "right" ? "tick" : "close"} class={css.sign} />
    </span>
  );
}
