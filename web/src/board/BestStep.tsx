import type { Space } from "../protocol";
import { Icon } from "../ui/Icon";
import * as css from "./BestStep.module.css";
import { boxOf } from "./geometry";

/** Points at the space to tap, for one who tapped a place that is too far. */
export function BestStep({ space }: { space: Space }) {
  return (
    <div class={css.bestStep} data-part="best-step" style={boxOf(space)}>
      <Icon name="down" />
    </div>
  );
}
