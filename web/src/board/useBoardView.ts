/** The camera of a board on the page, shared by the board and its zoom button. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../device/preferences";
import type { Frame, Layout } from "../protocol";
import { BoardElements } from "./BoardElements";
import { Camera, type Habit } from "./Camera";
import { attachPanAndZoom } from "./panAndZoom";

export type BoardView = ReturnType<typeof useBoardView>;

function habitIn(game: string): Habit {
  return {
    get wholeBoard() {
      return preferences.value.wholeBoardIn.includes(game);
    },
    set wholeBoard(isWanted) {
      const others = preferences.value.wholeBoardIn.filter((other) => other !== game);
      preferences.update({ wholeBoardIn: isWanted ? [...others, game] : others });
    },
  };
}

/** A board that is only watched, as on a TV, needs no spaces that are large enough to tap. */
export function useBoardView(layout: Layout, frame: Frame, isOnlyWatched: boolean) {
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState<{ camera: Camera; elements: BoardElements }>();
  useLayoutEffect(() => {
    if (!viewport.current || !world.current) return;
    const elements = new BoardElements(viewport.current, world.current, layout, isOnlyWatched);
    const isOpening = !isOnlyWatched && Number(frame.view?.round) <= 1;
    const habit = habitIn(frame.table.game);
    const camera = new Camera(elements, layout, habit, isOpening);
    const resizing = new ResizeObserver(() => camera.measure());
    const steering = new AbortController();
    resizing.observe(viewport.current);
    attachPanAndZoom(elements, camera, steering.signal);
    setMounted({ camera, elements });
    return () => {
      resizing.disconnect();
      steering.abort();
    };
  }, [layout, isOnlyWatched]);
  return { viewport, world, ...mounted };
}
