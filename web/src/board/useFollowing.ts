/** Keeps the camera on what matters: this player's move, or else the others'. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Layout, Piece, Space } from "../protocol";
import type { Display } from "../session/display";
import type { Camera } from "./Camera";
import type { Choice } from "./choice";
import { type Box, distanceTo, grown, prizes, spacesOf } from "./geometry";

/** A move in the order in which it is fitted into view: its piece, its prizes, its other ends. */
function subjectsOf(layout: Layout, pieces: Piece[], { piece, targets }: Choice): Box[] {
  const [start] = spacesOf(layout, [pieces.find(({ id }) => id === piece)?.space]);
  const nearestFirst = (spaces: Space[]) =>
    start ? spaces.sort((a, b) => distanceTo(a, start) - distanceTo(b, start)) : spaces;
  const ends = targets.map(({ space }) => space);
  return [
    ...(start ? [grown(start, layout.cell / 2)] : []),
    ...nearestFirst(spacesOf(layout, prizes(layout, pieces, targets))),
    ...nearestFirst(spacesOf(layout, ends)),
  ];
}

/** Returns the way to bring any other space into view. */
export function useFollowing(
  camera: Camera | undefined,
  layout: Layout,
  { pieces, travel }: Display,
  choice: Choice,
) {
  const isChoosing = choice.targets.length > 0;
  const ends = choice.targets.map(({ space }) => space).join();
  const next = pieces.find((piece) => piece.to_move)?.space;
  const show = (id: string | undefined) => camera?.show(spacesOf(layout, [id]));

  // When moves are not paced, the last one comes together with this player's own turn.
  useEffect(() => {
    if (travel && !isChoosing) show(travel.path.at(-1));
  }, [travel]);
  useEffect(() => {
    if (next && !isChoosing) show(next);
  }, [next]);

  // A page opens on the right part of the board, and does not glide there.
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    if (!camera) return;
    if (isChoosing) camera.show(subjectsOf(layout, pieces, choice), hasOpened.current);
    else if (!hasOpened.current) camera.show(spacesOf(layout, [next]), false);
    hasOpened.current = true;
    if (isChoosing) camera.endOpening();
  }, [camera, ends, choice.piece]);
  return show;
}
