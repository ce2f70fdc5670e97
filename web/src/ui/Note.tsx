import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  icon: IconName;
  text: ComponentChildren;
  warning?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A line of news in the flow of the page. */
export function Note({ icon, text, warning, children }: Props) {
  return (
    <div class={warning ? "note warning" : "note"}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}
