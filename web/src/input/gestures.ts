/**
 * Puts every tap and key on the page through the tap guard. Markup can tell it three things:
 *
 * - `data-decision`: what the controls inside are about, such as a step or a row.
 * - `data-meaning`: stands for the label of a control that stays the same as its label changes.
 * - `data-surface`: all that is inside is one control, as the board is.
 */

import { type Appearance, type Gesture, GUARD_MS, TapGuard } from "./TapGuard";

// A dialog counts for its backdrop.
const CONTROLS = "button, a[href], input, select, label, summary, dialog, [data-surface]";
const TEXT_FIELDS = "input:read-write, textarea";

const guard = new TapGuard<HTMLElement>();
const unlockTimers = new WeakMap<HTMLElement, number>();
let lastClick: MouseEvent | undefined;

/** A new event reads the clock that gestures are timed by. */
const now = () => new Event("now").timeStamp;

export function guardGestures(): void {
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** A `ref` for a control that uncovers a secret or gives a seat away: it arrives locked. */
export function lockOnArrival(control: HTMLElement | null): void {
  if (!control) return;
  guard.lock(control, now());
  showLocked(control);
}

/** For when the screen changes hands or meaning by itself: a tap on its way was for the old one. */
export function ignoreLateTaps(): void {
  guard.record(now(), null, new Map());
}

/** For when a button goes by itself: a finger may be on its way to it for longer. */
export function ignoreTapsFor(ms: number): void {
  guard.refuseUntil(now() + ms);
}

/** Whether the present click came from the keyboard or from assistive technology. */
export const isPointerless = () => lastClick?.detail === 0;

/** A press opens a list of options and moves the focus, with no click. */
function onMouseDown(event: MouseEvent): void {
  if (!isTextField(event.target) && !admits(event, pointOf(event))) event.preventDefault();
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  const isTyping = key === " " ? isTextField(target) : target instanceof HTMLTextAreaElement;
  if (key === "Escape") {
    if (repeat) cancel(event);
  } else if (isTyping || (key !== "Enter" && key !== " ")) {
    guard.navigated();
  } else if (!admits(event, "focus") || (repeat && controlOf(event))) {
    cancel(event);
  } else if (repeat) {
    // The page may go on scrolling, but its own shortcuts act once.
    event.stopImmediatePropagation();
  }
}

/** Whatever works a control ends in a click: a tap, a key, Enter in a form, a screen reader. */
function onClick(event: MouseEvent): void {
  if (isPassedOn(event)) return;
  if (!admits(event, pointOf(event))) {
    cancel(event);
    return;
  }
  lastClick = event;
  guard.record(event.timeStamp, controlOf(event), usableControls(), pointOf(event));
}

/** Whether the last click made this one: by its handler's `click()`, or as a label does. */
function isPassedOn({ target, timeStamp }: MouseEvent): boolean {
  if (!lastClick) return false;
  if (lastClick.eventPhase !== Event.NONE) return true;
  const label = controlOf(lastClick);
  const isRecent = timeStamp - lastClick.timeStamp < GUARD_MS;
  return isRecent && label instanceof HTMLLabelElement && label.control === target;
}

function admits(event: Event, aim: Gesture<HTMLElement>["aim"]): boolean {
  const control = controlOf(event);
  if (!control) return true;
  const at = event.timeStamp;
  if (guard.isLocked(control, at)) showLocked(control);
  return guard.admits({ at, control, meaning: meaningOf(control), aim });
}

function showLocked(control: HTMLElement): void {
  control.setAttribute("aria-disabled", "true");
  clearTimeout(unlockTimers.get(control));
  const timer = setTimeout(() => control.removeAttribute("aria-disabled"), GUARD_MS);
  unlockTimers.set(control, timer);
}

function cancel(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const isTextField = (target: unknown) => target instanceof Element && target.matches(TEXT_FIELDS);

/** A click that no pointer made has no `detail`. */
const pointOf = ({ detail, clientX: x, clientY: y }: MouseEvent) => (detail ? { x, y } : undefined);

function controlOf({ target }: Event): HTMLElement | null {
  if (!(target instanceof Element)) return null;
  return target.closest<HTMLElement>("[data-surface]") ?? target.closest<HTMLElement>(CONTROLS);
}

function meaningOf(control: HTMLElement): string {
  const { meaning, action } = control.dataset;
  return JSON.stringify([
    meaning ?? control.getAttribute("aria-label") ?? control.textContent,
    action ?? control.getAttribute("href"),
    control.closest<HTMLElement>("[data-decision]")?.dataset.decision,
    // A form that empties itself once it is sent would scold the second tap.
    control.matches("form:invalid [type=submit]"),
  ]);
}

function usableControls(): Map<HTMLElement, Appearance> {
  const isModal = document.querySelector("dialog[open]") !== null;
  const screen = new Map<HTMLElement, Appearance>();
  for (const control of document.querySelectorAll<HTMLElement>(CONTROLS)) {
    if (control.matches(":disabled, [inert] *") || (isModal && !control.closest("dialog")))
      continue;
    const box = control.getBoundingClientRect();
    if (box.width > 0) screen.set(control, { meaning: meaningOf(control), box });
  }
  return screen;
}
