import { useState } from "preact/hooks";

const drafts = new Map<string, unknown>();

/** What is half typed. It outlives its field, which a pause or a hand-over may take away. */
export function useDraft<T>(key: string, blank: T): [T, (draft: T) => void] {
  const [, redraw] = useState({});
  const keep = (draft: T) => {
    drafts.set(key, draft);
    redraw({});
  };
  return [(drafts.get(key) as T | undefined) ?? blank, keep];
}
