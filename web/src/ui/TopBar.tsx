import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { Icon } from "./Icon";

const SHORT_TITLE = 12;

interface Props {
  title: string;
  /** The path and the name of the page above this one. */
  back?: [string, string];
  children?: ComponentChildren;
}

export function TopBar({ title, back: [to, name] = ["", "Caseboard home"], children }: Props) {
  return (
    <header class="top-bar">
      <Link to={to} class="button quiet round" aria-label={name}>
        <Icon name="back" />
      </Link>
      <h1 class={title.length > SHORT_TITLE ? "long" : undefined}>{title}</h1>
      {children}
    </header>
  );
}
