import { useSeatColour } from "../app/seats";
import { useStore } from "../app/store";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import type { Display } from "../session/display";
import { classes } from "../styles/classes";
import { Button } from "../ui/Button";
import type { BoardElements } from "./BoardElements";
import type { Camera } from "./Camera";
import * as css from "./ZoomButton.module.css";

const LABEL = tr("Show the whole board");

interface Props {
  kit: Kit;
  display: Display;
  camera: Camera;
  elements: BoardElements;
}

/** Zooms in, or shows the whole board in miniature, with the part in view, and zooms out to it. */
export function ZoomButton({ kit, display, camera, elements }: Props) {
  const colourOf = useSeatColour(display.frame);
  const placed = useStore(elements.placement);
  const { width, height, spaces } = kit.layout;
  if (!placed || placed.isWhole) {
    const mover = spaces[display.pieces.find((piece) => piece.to_move)?.space ?? ""];
    const zoomIn = () => camera.closeIn(mover);
    return (
      <Button class={css.zoom} icon="zoom" look="quiet" label={tr("Zoom in")} onClick={zoomIn} />
    );
  }
  const across = (units: number) => `${(100 * units) / width}%`;
  const down = (units: number) => `${(100 * units) / height}%`;
  const inView = {
    left: across(-placed.left / placed.scale),
    top: down(-placed.top / placed.scale),
    width: across(placed.width / placed.scale),
    height: down(placed.height / placed.scale),
  };
  return (
    <button
      type="button"
      class={classes(css.zoom, css.overview)}
      aria-label={LABEL}
      title={LABEL}
      onClick={() => camera.showAll()}
    >
      <img src={kit.art("board")} alt="" width={width} height={height} draggable={false} />
      <span style={inView} />
      {display.pieces.map(({ id, space, seat, picture }) => (
        <i
          key={id}
          style={{
            left: across(spaces[space]?.x ?? 0),
            top: down(spaces[space]?.y ?? 0),
            background: colourOf(seat) ?? `url("${kit.art(picture)}") center / cover`,
          }}
        />
      ))}
    </button>
  );
}
