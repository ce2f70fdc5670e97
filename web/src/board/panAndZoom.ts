import type { BoardElements } from "./BoardElements";
import type { Camera } from "./Camera";

/** A pointer that strays further than this, in pixels, is dragging and not tapping. */
const SLACK = 7;
export const ZOOM_STEP = 1.5;

/** Pans by dragging, and zooms by pinch and wheel, until `signal` is aborted. */
export function attachPanAndZoom(
  elements: BoardElements,
  camera: Camera,
  signal: AbortSignal,
): void {
  const { viewport } = elements;
  const pointers = new Map<number, PointerEvent>();
  let dragged = false;

  const gap = (a: PointerEvent, b: PointerEvent) =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, event);
    dragged = pointers.size > 1;
  };

  const move = (event: PointerEvent) => {
    const last = pointers.get(event.pointerId);
    if (!last || (!dragged && gap(last, event) < SLACK)) return;
    dragged = true;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (other) camera.zoom(gap(event, other) / (gap(last, other) || 1), elements.pointAt(other));
    else camera.pan(event.clientX - last.clientX, event.clientY - last.clientY);
  };

  const release = (event: PointerEvent) => pointers.delete(event.pointerId);

  const swallowAfterDrag = (event: MouseEvent) => {
    // A click made by the keyboard has no `detail`.
    if (dragged && event.detail > 0) event.stopPropagation();
  };

  const wheel = (event: WheelEvent) => {
    event.preventDefault();
    // A trackpad's pinch arrives as a wheel with the control key, in much smaller steps.
    const steps = (event.deltaY * (event.deltaMode ? 30 : 1)) / (event.ctrlKey ? 100 : 500);
    camera.zoom(Math.exp(-steps), elements.pointAt(event));
  };

  viewport.addEventListener("pointerdown", press, { signal });
  viewport.addEventListener("click", swallowAfterDrag, { signal, capture: true });
  viewport.addEventListener("wheel", wheel, { signal, passive: false });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
