/** The tokens that this device holds, by table. */

import { Saved } from "./storage";

export interface Keys {
  /** One for each player on this device. */
  seats: string[];
  /** Held by the device that opened the table. */
  host: string | null;
}

export interface Visit extends Keys {
  game: string;
  players: string[];
  over: boolean;
  at: number;
}

const NO_KEYS: Keys = { seats: [], host: null };
const MOST_VISITS = 40;

export const visits = new Saved<Record<string, Visit | undefined>>("tables", {});

/** A tab opened by a seat's own link plays that seat, whichever others the device holds. */
const linked = new Saved<Record<string, Keys | undefined>>("linked", {}, "sessionStorage");

export function keysOf(code: string): Keys {
  const { seats, host } = linked.value[code] ?? visits.value[code] ?? NO_KEYS;
  return { seats, host };
}

export function anyTokenOf(code: string): string | null {
  const { seats, host } = keysOf(code);
  return seats[0] ?? host;
}

export const holdsAny = (keys: Keys) => keys.seats.length > 0 || keys.host !== null;

export function keep(code: string, keys: Keys): void {
  if (linked.value[code]) linked.update({ [code]: holdsAny(keys) ? keys : undefined });
  else if (holdsAny(keys)) note(code, keys);
  else forget(code);
}

export function keepSeat(code: string, token: string): void {
  const keys = keysOf(code);
  keep(code, { ...keys, seats: [...keys.seats, token] });
}

/** The same tokens work at a rematch. Returns whether there were any to bring that it lacked. */
export function carryOver(from: string, to: string): boolean {
  const own = linked.value[from];
  if (own && !linked.value[to]) link(to, own);
  else if (holdsAny(keysOf(from)) && !holdsAny(keysOf(to))) note(to, keysOf(from));
  else return false;
  return true;
}

export function discard(code: string, token: string): void {
  const without = ({ seats, host }: Keys) => ({
    seats: seats.filter((other) => other !== token),
    host: host === token ? null : host,
  });
  keep(code, without(keysOf(code)));
  const visit = visits.value[code];
  if (visit && holdsAny(without(visit))) note(code, without(visit));
  else forget(code);
}

/** Takes the token out of a seat's link, so that it is not shared with the address by mistake. */
export function takeLinkedToken(code: string): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  history.replaceState(null, "", location.pathname + location.search);
  link(code, { seats: [token], host: null });
  return true;
}

function link(code: string, keys: Keys): void {
  linked.update({ [code]: keys });
  if (!visits.value[code]) note(code, keys);
}

/** Records how a table stands, for the home page's list. */
export function note(code: string, news: Partial<Visit>): void {
  const known = visits.value[code] ?? { ...NO_KEYS, game: "", players: [], over: false };
  visits.update({ [code]: { ...known, ...news, at: Date.now() } });
  for (const [oldest] of recentVisits().slice(MOST_VISITS)) forget(oldest);
}

export const forget = (code: string) => visits.update({ [code]: undefined });

/** Unfinished games first, and then the latest. */
export function recentVisits(): [string, Visit][] {
  return Object.entries(visits.value)
    .filter((entry): entry is [string, Visit] => entry[1] !== undefined)
    .sort(([, a], [, b]) => Number(a.over) - Number(b.over) || b.at - a.at);
}
