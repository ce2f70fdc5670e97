import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout } from "../protocol";

/** About the toolbar's depth, in pixels. */
const DEPTH = 60;

/** Puts the toolbar beside the board or below it, whichever leaves the board larger. */
export function useToolbarSide({ width, height }: Layout) {
  const board = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = board.current;
    if (!element) return;
    const place = () => {
      const [across, down] = [element.clientWidth - DEPTH, element.clientHeight - DEPTH];
      element.toggleAttribute("data-toolbar-beside", across / width > down / height);
    };
    const resizing = new ResizeObserver(place);
    place();
    resizing.observe(element);
    return () => resizing.disconnect();
  }, [width, height]);
  return board;
}
