import * as css from "./RunningOut.module.css";

/** A bar that shrinks to nothing in so many seconds, along the foot of a positioned parent. */
export function RunningOut({ seconds }: { seconds: number }) {
  return <span class={css.bar} style={{ "--seconds": `${seconds}s` }} data-part="running-out" />;
}
