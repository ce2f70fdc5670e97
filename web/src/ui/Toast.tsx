import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Store, useStore } from "../app/store";
import { tr } from "../i18n/translate";
import * as css from "./Toast.module.css";

const message = new Store<{ text: string } | null>(null);

/** Says something briefly, on top of whatever is showing. */
export const toast = (text: string) => message.set({ text });

export const dismissToast = () => message.set(null);

/** A toast that goes as soon as it no longer applies. A new `occasion` says it again. */
export function useToast(text: string | false, occasion?: unknown): void {
  useLayoutEffect(() => {
    if (!text) return;
    const own = { text };
    message.set(own);
    return () => {
      if (message.value === own) dismissToast();
    };
  }, [Boolean(text), occasion]);
}

/** Whether the work succeeded. If it was refused, the reason is shown. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    toast((error as Error).message);
    return false;
  }
}

export function Toast() {
  const shown = useStore(message);
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!shown) return;
    // Only a popover can rise above an open dialog.
    ref.current?.togglePopover?.(true);
    const timer = setTimeout(dismissToast, 2500 + 45 * shown.text.length);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div role="alert">
      {shown && (
        <p ref={ref} class={css.toast} data-part="toast" popover="manual">
          {shown.text}
        </p>
      )}
    </div>
  );
}

export function Reconnecting({ shown }: { shown: boolean }) {
  return <div role="status">{shown && <p class={css.offline}>{tr("Reconnecting…")}</p>}</div>;
}
