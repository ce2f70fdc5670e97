import { useEffect, useState } from "preact/hooks";

/** The result of `load`, which runs again whenever one of `inputs` changes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]) {
  const [result, setResult] = useState<{ value?: T; error?: Error }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error) => wanted && setResult({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
