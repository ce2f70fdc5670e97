/** The camera of a board on the page, shared by the board and its zoom button. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout } from "../protocol";
import { BoardElements } from "./BoardElements";
import { Camera } from "./Camera";
import { attachPanAndZoom } from "./panAndZoom";

export type BoardView = ReturnType<typeof useBoardView>;

/** A board that is only watched, as on a TV, needs no spaces that are large enough to tap. */
export function useBoardView(layout: Layout, isOnlyWatched: boolean) {
  const viewport = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const [mounted, setMounted] = useState<{ camera: Camera; elements: BoardElements }>();
  useLayoutEffect(() => {
    if (!viewport.current || !world.current) return;
    const elements = new BoardElements(viewport.current, world.current, layout, isOnlyWatched);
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
  }, [layout, isOnlyWatched]);
  return { viewport, world, ...mounted };
}
