import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  look?: "primary" | "quiet";
  /** The name of a button that shows an icon alone. */
  label?: string;
}

export function Button({ icon, look, label, children, ...rest }: Props) {
  const classes = ["button", look, label && "round"].filter(Boolean).join(" ");
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
