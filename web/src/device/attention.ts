/** Ways to reach a player who is looking elsewhere. */

import { useEffect } from "preact/hooks";
import { preferences } from "./preferences";

export const canNotify = () => isSecureContext && "Notification" in window;

export function notify(title: string, body: string): void {
  if (!preferences.value.notify || !canNotify() || document.hasFocus()) return;
  try {
    const notification = new Notification(title, { body, tag: "turn" });
    notification.onclick = () => {
      focus();
      notification.close();
    };
  } catch {
    // Some phones have the class but refuse to build one outside a service worker.
    navigator.vibrate?.(200);
  }
}

export function useTitle(...parts: (string | false)[]): void {
  const title = [...parts.filter(Boolean), "Caseboard"].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
