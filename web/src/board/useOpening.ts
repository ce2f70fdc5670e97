/** Tells the camera how far a game's opening has got, by this device's first move on the board. */

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Piece } from "../protocol";
import type { Camera } from "./Camera";

export function useOpening(camera: Camera | undefined, pieces: Piece[], isChoosing: boolean) {
  const positions = pieces.map(({ space }) => space).join();
  const beforeFirstMove = useRef<string | null>(null);
  useLayoutEffect(() => {
    if (!camera) return;
    if (isChoosing) beforeFirstMove.current ??= positions;
    if (beforeFirstMove.current === null) return;
    camera.reach(beforeFirstMove.current === positions ? "first move" : "play");
  }, [camera, isChoosing, positions]);
}
