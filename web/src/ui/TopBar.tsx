import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { Icon } from "./Icon";

export function TopBar({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <header class="top-bar">
      <Link to="" class="button quiet round" aria-label="Caseboard home">
        <Icon name="back" />
      </Link>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
