/** The attributes of a named region that scrolls. It takes focus, so that keys can scroll it. */
export const scrolling = (name: string) => ({ "aria-label": name, tabIndex: 0 });
