import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../net/api";

const PAUSE_MS = 1500;
const FINAL = ["no_table", "bad_token"];

/** Keeps loading while the page is in sight. The last value stays through a failure. */
export function usePolled<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [result, setResult] = useState<{ value?: T; error?: Refusal }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const poll = async (first = false) => {
      try {
        const value = (first || !document.hidden) && (await load());
        if (wanted && value) setResult({ value });
      } catch (caught) {
        const error = caught as Refusal;
        const final = FINAL.includes(error.code);
        if (wanted) setResult(({ value }) => ({ value: final ? undefined : value, error }));
        if (final) return;
      }
      if (wanted) timer = setTimeout(poll, PAUSE_MS);
    };
    poll(true);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [round, ...inputs]);
  return { ...result, refresh: () => setRound((now) => now + 1) };
}
