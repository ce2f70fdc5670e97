import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../i18n/translate";
import { classes } from "../styles/classes";
import { Button } from "./Button";
import * as css from "./Dialog.module.css";

interface Props {
  title: string;
  /** It takes most of a large screen. */
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Where the focus returns to, even if one dialog has led to another. */
let opener: HTMLElement | undefined;

/** Open for as long as it is drawn. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  // A drag that starts inside, to select some text, also ends in a click on the backdrop.
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.matches("body, dialog *")) opener = focused;
    ref.current?.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog.
    <dialog
      ref={ref}
      class={classes(css.dialog, wide && css.wide)}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => (pressed.current = event.target)}
      onClick={({ target }) => target === ref.current && target === pressed.current && onClose()}
    >
      <div class={css.head}>
        <h2 id={id}>{title}</h2>
        <Button icon="close" look="quiet" label={tr("Close")} onClick={onClose} />
      </div>
      <div class={css.body}>{children}</div>
    </dialog>
  );
}

export interface Confirmation {
  title: string;
  detail: string;
  picture?: ComponentChildren;
  /** The words on the button that goes ahead. */
  yes: string;
  proceed: () => void;
}

export function Confirm({
  confirmation,
  onClose,
}: {
  confirmation: Confirmation;
  onClose: () => void;
}) {
  const proceed = () => {
    onClose();
    confirmation.proceed();
  };
  return (
    <Dialog title={confirmation.title} onClose={onClose}>
      {confirmation.picture && <div class={css.picture}>{confirmation.picture}</div>}
      <p>{confirmation.detail}</p>
      <div class={css.answers}>
        <Button icon="close" onClick={onClose}>
          {tr("Cancel")}
        </Button>
        <Button icon="tick" look="primary" data-confirm onClick={proceed}>
          {confirmation.yes}
        </Button>
      </div>
    </Dialog>
  );
}
