import { classes } from "../styles/classes";
import * as css from "./Icon.module.css";

const PATHS = {
  lens: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  first: "M17 6l-6 6 6 6M7 6v12",
  last: "M7 6l6 6-6 6M17 6v12",
  die: "M4 4h16v16H4zM8.5 8.5v.01M12 12v.01M15.5 15.5v.01",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  book: "M12 6C10 4.5 6 4.5 3 5v13c3-.5 7-.5 9 1 2-1.5 6-1.5 9-1V5c-3-.5-7-.5-9 1zv13",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c1-6.5 12-6.5 13 0M16 5.5c3.5.5 3.5 6 0 6.5M18 15c2 .7 3.2 2.5 3.5 5",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v2M22 13v2",
  phone: "M7 3h10v18H7zM11 18h2",
  tv: "M3 5h18v12H3zM8 21h8",
  link: "M10 14l4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M16 13l2.5-2.5a3.5 3.5 0 0 0-5-5L11 8",
  chat: "M4 5h16v11H10l-4 4v-4H4zM8 9h8M8 12.5h5",
  home: "M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-5h4v5",
  zoom: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM15 15l6 6M10 7v6M7 10h6",
  pin: "M12 21c-9-9-7-18 0-18s9 9 0 18zM12 9v1",
  send: "M4 12l16-8-5 16-3.5-6.5zM11.5 13.5L20 4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  eyeShut: "M2.5 9c5 8 14 8 19 0M5.5 12.5L3.5 16M9.7 14.8L9 18.5M14.3 14.8l.7 3.7M18.5 12.5l2 3.5",
  turnOver: "M2.5 9h10v13h-10zM7 5.5C11 0 19 2.5 19 12M15.5 9l3.5 4 3.5-4",
  map: "M3 6.5L9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15L19 12z",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  stop: "M6 6h12v12H6z",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.01",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 15V4M7 8l5-5 5 5M5 20h14",
  printer: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  again: "M19 12a7 7 0 1 1-2.5-5.4M17 2.5V7h-4.5",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
};

export type IconName = keyof typeof PATHS;

/** A line drawing in the colour of the text, and sized by its `font-size`. */
export function Icon({ name, class: extra }: { name: IconName; class?: string }) {
  return (
    <svg class={classes(css.icon, extra)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
