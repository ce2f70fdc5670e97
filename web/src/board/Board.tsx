/** Any game's board: its picture, pieces and targets. It is told what is legal. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Kit } from "../games/kit";
import { tr } from "../i18n/translate";
import type { Display, LogEntry } from "../session/display";
import { Icon } from "../ui/Icon";
import { BestStep } from "./BestStep";
import * as css from "./Board.module.css";
import { FINGER } from "./Camera";
import type { Choice } from "./choice";
import { Edges } from "./Edges";
import { boxOf, nearest, offerTowards, spacesOf } from "./geometry";
import { Pieces } from "./Pieces";
import { ZOOM_STEP } from "./panAndZoom";
import { Route, Tracks } from "./Route";
import { type Sign, Signs } from "./Signs";
import { Targets } from "./Targets";
import type { BoardView } from "./useBoardView";
import { useFollowing } from "./useFollowing";

interface Props {
  kit: Kit;
  display: Display;
  choice: Choice;
  view: BoardView;
  /** A line of chat that points at a space. */
  pointer: LogEntry | undefined;
  covered: boolean;
  signs: Sign[];
  onTap(space: string | null): void;
  /** The game's own marks, as SVG. */
  children: ComponentChildren;
}

export function Board(props: Props) {
  const { kit, display, choice, view, pointer, covered, signs, onTap, children } = props;
  const { layout } = kit;
  const { camera, elements } = view;
  const targets = [...new Set(choice.targets.map((offer) => offer.space ?? ""))];
  const spaceOf = (id?: string | null) => display.pieces.find((piece) => piece.id === id)?.space;
  const [pointedAt] = spacesOf(layout, [pointer?.line.data.space as string]);
  const [previewed] = choice.preview;
  const reveal = useFollowing(camera, layout, display, choice);

  useEffect(() => {
    if (pointedAt) reveal(pointer?.line.data.space as string);
  }, [pointer]);
  // A space that is picked by its name may be out of sight. One that is tapped must hold still.
  const tapped = useRef<string | null>(null);
  const chosen = choice.space ?? choice.moving?.space;
  useEffect(() => {
    if (chosen && chosen !== tapped.current) reveal(chosen);
    tapped.current = null;
  }, [chosen]);

  const [wish, setWish] = useState<{ place: string | null; decision?: string; at: number }>();
  const isWishing = wish && wish.decision === choice.decision && !chosen;
  const way = isWishing ? offerTowards(choice.targets, wish.place) : undefined;
  const [bestStep] = spacesOf(layout, [way?.space]);
  useEffect(() => {
    if (way?.space) reveal(way.space);
  }, [wish]);

  const tap = (event: MouseEvent) => {
    if (!camera || !elements) return;
    const point = elements.pointAt(event);
    // However small a target is drawn, it is a fingertip wide to the touch.
    const slack = Math.max(0, FINGER / camera.scale - layout.cell) / 2;
    const pressed = (event.target as HTMLElement).dataset.target;
    const under = nearest(layout, Object.keys(layout.spaces), point, layout.cell / 4);
    const occupied = display.pieces.some((piece) => piece.space === under);
    const wanted = [...targets, ...choice.onPieces.flatMap(({ piece }) => spaceOf(piece) ?? [])];
    tapped.current =
      pressed ?? (occupied ? under : (nearest(layout, wanted, point, slack) ?? under));
    camera.hold();
    setWish({ place: tapped.current, decision: choice.decision, at: event.timeStamp });
    onTap(tapped.current);
  };
  const zoomByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
    if (ctrlKey || metaKey) return;
    if (key === "+" || key === "=") camera?.zoom(ZOOM_STEP);
    if (key === "-") camera?.zoom(1 / ZOOM_STEP);
    if (key === "0") camera?.showAll();
  };

  const size = { width: `${layout.width}px`, height: `${layout.height}px` };
  return (
    <section class={css.board} data-part="board" aria-label={tr("Board")} inert={covered}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the events come from its buttons. */}
      <div
        ref={view.viewport}
        class={css.viewport}
        data-part="viewport"
        data-surface
        data-meaning={targets.join()}
        data-decision={choice.decision}
        onClick={tap}
        onKeyDown={zoomByKey}
      >
        <div ref={view.world} class={css.world}>
          <div
            class={css.ground}
            data-part="ground"
            data-choosing={targets.length > 0}
            style={{ ...size, "--cell": `${layout.cell}px` }}
          >
            <img src={kit.art("board")} alt="" draggable={false} />
            <svg viewBox={`0 0 ${layout.width} ${layout.height}`} aria-hidden="true">
              <Tracks layout={layout} display={display} />
              {previewed && (
                <Route
                  layout={layout}
                  path={[
                    spaceOf(previewed.piece),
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
              from={spaceOf(choice.piece)}
              onFocus={reveal}
            />
            {elements && <Signs signs={signs} elements={elements} onPick={choice.pick} />}
            <Pieces kit={kit} display={display} chosen={choice.piece} marked={targets} />
            {bestStep && <BestStep key={wish?.at} space={bestStep} />}
            {pointedAt && (
              <div
                key={pointer?.id}
                class={css.pointer}
                data-part="pointer"
                style={boxOf(pointedAt)}
              >
                <span>
                  <Icon name="pin" /> {String(pointer?.line.data.name)}
                </span>
              </div>
            )}
          </div>
        </div>
      </div>
      {camera && elements && <Edges {...{ kit, display, choice, signs, camera, elements }} />}
    </section>
  );
}
