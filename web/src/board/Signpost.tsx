import type { Space } from "../protocol";
import { Icon } from "../ui/Icon";
import { boxOf } from "./geometry";
import * as css from "./Signpost.module.css";

/** Points at the space to tap, for one who tapped a place that is too far. */
export function Signpost({ space }: { space: Space }) {
  return (
    <div class={css.signpost} data-part="signpost" style={boxOf(space)}>
      <Icon name="down" />
    </div>
  );
}
