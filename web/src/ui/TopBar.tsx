import type { ComponentChildren } from "preact";
import { Link } from "../app/router";
import { Icon } from "./Icon";

const SHORT_TITLE = 12;

interface Props {
  title: string;
  /** Takes the title's place on a phone. */
  shortTitle?: string;
  /** Beside the title, or under it on a phone. */
  note?: ComponentChildren;
  /** The path and the name of the page above this one. */
  back?: [string, string];
  children?: ComponentChildren;
}

export function TopBar(props: Props) {
  const { title, shortTitle, note, back: [to, name] = ["", "Caseboard home"], children } = props;
  return (
    <header class="top-bar">
      <Link to={to} class="button quiet round" aria-label={name}>
        <Icon name="back" />
      </Link>
      <div class="top-words">
        <h1 class={(shortTitle ?? title).length > SHORT_TITLE ? "long" : undefined}>
          <span class={shortTitle && "full"}>{title}</span>
          {shortTitle && <span class="short">{shortTitle}</span>}
        </h1>
        {note}
      </div>
      {children}
    </header>
  );
}
