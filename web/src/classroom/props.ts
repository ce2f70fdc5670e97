import type { Overview } from "../protocol";
import type { Teacher } from "./api";

export interface ClassProps {
  teacher: Teacher;
  overview: Overview;
  /** Waits for a request, says why if it is refused, and shows what it changed. */
  run: (work: Promise<unknown>) => Promise<void>;
}
