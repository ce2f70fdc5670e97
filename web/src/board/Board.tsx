/** Any game's board: its picture, pieces and targets. It is told what is legal. */

import "./board.css";
import "./toolbar.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kit } from "../games/kit";
import type { Layout } from "../protocol";
import type { Display, LogEntry } from "../session/display";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { BoardElements } from "./BoardElements";
import { Camera, FINGER } from "./Camera";
import type { Choice } from "./choice";
import { boxOf, nearest, spacesOf } from "./geometry";
import { Overview } from "./Overview";
import { Pieces } from "./Pieces";
import { attachPanAndZoom, ZOOM_STEP } from "./panAndZoom";
import { Route, Tracks } from "./Route";
import { Targets } from "./Targets";
import { useToolbarSide } from "./toolbar";

interface Props {
  kit: Kit;
  display: Display;
  choice: Choice;
  /** A line of chat that points at a space. */
  pointer: LogEntry | undefined;
  covered: boolean;
  /** What goes with the zoom buttons on a toolbar, where it hides nothing. */
  toolbar: ComponentChildren;
  onTap(space: string | null): void;
  /** The game's own marks, as SVG. */
  children: ComponentChildren;
}

export function Board({ kit, display, choice, pointer, covered, toolbar, onTap, children }: Props) {
  const { layout } = kit;
  const { viewport, world, outline, camera, elements } = useCamera(layout);
  const targets = [...new Set(choice.targets.map((offer) => offer.space ?? ""))];
  const startOf = (id?: string | null) => display.pieces.find((piece) => piece.id === id)?.space;
  const [pointedAt] = spacesOf(layout, [pointer?.line.data.space as string]);
  const [previewed] = choice.preview;
  const reveal = (id?: string | null) => {
    for (const space of spacesOf(layout, [id])) camera?.reveal(space);
  };

  useEffect(() => {
    if (!camera || targets.length === 0) return;
    const [piece] = spacesOf(layout, [startOf(choice.piece)]);
    if (camera.isCramped) camera.frame(spacesOf(layout, targets), piece);
    else reveal(startOf(choice.piece));
    viewport.current?.scrollIntoView({ block: "nearest" });
  }, [camera, targets.join(), choice.piece]);
  const watching = display.frame.waiting_for !== display.frame.seat;
  useEffect(() => {
    if (watching) camera?.drawBack();
  }, [watching]);
  useEffect(() => {
    // When moves are not paced, the last one comes together with this player's own turn.
    if (targets.length === 0) reveal(display.travel?.path.at(-1));
  }, [display.travel]);
  useEffect(() => reveal(pointer?.line.data.space as string), [pointer]);
  useEffect(() => {
    for (const space of spacesOf(layout, [choice.space])) camera?.inspect(space);
  }, [choice.space]);

  const tap = (event: MouseEvent) => {
    if (!camera || !elements) return;
    const point = elements.pointAt(event);
    // However small a target is drawn, it is a fingertip wide to the touch.
    const slack = Math.max(0, FINGER / camera.scale - layout.cell) / 2;
    const pressed = (event.target as HTMLElement).dataset.target;
    const under = nearest(layout, Object.keys(layout.spaces), point, layout.cell / 4);
    const occupied = display.pieces.some((piece) => piece.space === under);
    onTap(pressed ?? (occupied ? under : (nearest(layout, targets, point, slack) ?? under)));
  };
  const zoomByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") camera?.zoom(ZOOM_STEP);
    if (key === "-") camera?.zoom(1 / ZOOM_STEP);
    if (key === "0") camera?.showAll();
  };

  const size = { width: `${layout.width}px`, height: `${layout.height}px` };
  return (
    <section ref={useToolbarSide(layout)} class="board" aria-label="Board" inert={covered}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events come from its buttons. */}
      <div
        ref={viewport}
        class="viewport"
        data-surface
        data-meaning={targets.join()}
        data-decision={choice.decision}
        onClick={tap}
        onKeyDown={zoomByKey}
      >
        <div ref={world} class="world">
          <div class="ground" style={{ ...size, "--cell": `${layout.cell}px` }}>
            <img src={kit.art("board")} alt="" draggable={false} />
            <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
              <Tracks layout={layout} display={display} />
              {previewed && (
                <Route
                  layout={layout}
                  path={[
                    startOf(previewed.piece),
                    ...(previewed.path ?? []),
                    previewed.space ?? "",
                  ]}
                />
              )}
              {children}
            </svg>
            <Targets
              key={targets.join()}
              layout={layout}
              choice={choice}
              pieces={display.pieces}
              from={startOf(choice.piece)}
              onFocus={reveal}
            />
            <Pieces kit={kit} display={display} chosen={choice.piece} />
            {pointedAt && (
              <div key={pointer?.id} class="pointer" style={boxOf(pointedAt)}>
                <span>
                  <Icon name="pin" /> {String(pointer?.line.data.name)}
                </span>
              </div>
            )}
          </div>
        </div>
      </div>
      <div class="toolbar">
        {toolbar}
        <div class="zoom">
          <Button icon="plus" label="Zoom in" onClick={() => camera?.zoom(ZOOM_STEP)} />
          <Button icon="minus" label="Zoom out" onClick={() => camera?.zoom(1 / ZOOM_STEP)} />
          <Overview
            kit={kit}
            display={display}
            chosen={choice.piece}
            outline={outline}
            onClick={() => camera?.showAll()}
          />
        </div>
      </div>
    </section>
  );
}

function useCamera(layout: Layout) {
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const outline = useRef<HTMLSpanElement>(null);
  const [mounted, setMounted] = useState<{ camera: Camera; elements: BoardElements }>();
  useLayoutEffect(() => {
    if (!viewport.current || !world.current || !outline.current) return;
    const elements = new BoardElements(viewport.current, world.current, outline.current, layout);
    const camera = new Camera(elements, layout);
    const resizing = new ResizeObserver(() => camera.measure());
    const steering = new AbortController();
    resizing.observe(viewport.current);
    attachPanAndZoom(elements, camera, steering.signal);
    setMounted({ camera, elements });
    return () => {
      resizing.disconnect();
      steering.abort();
    };
  }, [layout]);
  return { viewport, world, outline, ...mounted };
}
