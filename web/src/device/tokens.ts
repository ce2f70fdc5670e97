/** The tokens that this device holds, by table. */

import { Saved } from "./storage";

export interface Tokens {
  /** One for each player on this device. */
  seats: string[];
  /** Held by the device that opened the table. */
  host: string | null;
}

export interface Visit extends Tokens {
  game: string;
  players: string[];
  over: boolean;
  at: number;
}

const NO_TOKENS: Tokens = { seats: [], host: null };
const MOST_VISITS = 40;

export const visits = new Saved<Record<string, Visit | undefined>>("tables", {});

/** A tab opened by a seat's own link plays that seat, whichever others the device holds. */
const linked = new Saved<Record<string, Tokens | undefined>>("linked", {}, "sessionStorage");

export function tokensOf(code: string): Tokens {
  const { seats, host } = linked.value[code] ?? visits.value[code] ?? NO_TOKENS;
  return { seats, host };
}

export function anyTokenOf(code: string): string | null {
  const { seats, host } = tokensOf(code);
  return seats[0] ?? host;
}

export const holdsAny = (tokens: Tokens) => tokens.seats.length > 0 || tokens.host !== null;

export function saveTokens(code: string, tokens: Tokens): void {
  if (linked.value[code]) linked.update({ [code]: holdsAny(tokens) ? tokens : undefined });
  else if (holdsAny(tokens)) noteVisit(code, tokens);
  else forgetTable(code);
}

export function addSeatToken(code: string, token: string): void {
  const tokens = tokensOf(code);
  saveTokens(code, { ...tokens, seats: [...tokens.seats, token] });
}

/** The same tokens work at a rematch. Returns whether there were any to bring that it lacked. */
export function carryOver(from: string, to: string): boolean {
  const own = linked.value[from];
  if (own && !linked.value[to]) link(to, own);
  else if (holdsAny(tokensOf(from)) && !holdsAny(tokensOf(to))) noteVisit(to, tokensOf(from));
  else return false;
  return true;
}

export function discardToken(code: string, token: string): void {
  const without = ({ seats, host }: Tokens) => ({
    seats: seats.filter((other) => other !== token),
    host: host === token ? null : host,
  });
  saveTokens(code, without(tokensOf(code)));
  const visit = visits.value[code];
  if (visit && holdsAny(without(visit))) noteVisit(code, without(visit));
  else forgetTable(code);
}

/** Takes the token out of a seat's link, so that it is not shared with the address by mistake. */
export function takeLinkedToken(code: string): boolean {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  history.replaceState(null, "", location.pathname + location.search);
  link(code, { seats: [token], host: null });
  return true;
}

/** A teacher's token hosts each table of the class. It is kept for this tab alone. */
export const hostInThisTab = (code: string, host: string) =>
  linked.update({ [code]: { seats: [], host } });

function link(code: string, tokens: Tokens): void {
  linked.update({ [code]: tokens });
  if (!visits.value[code]) noteVisit(code, tokens);
}

/** Records how a table stands, for the home page's list. */
export function noteVisit(code: string, news: Partial<Visit>): void {
  const known = visits.value[code] ?? { ...NO_TOKENS, game: "", players: [], over: false };
  visits.update({ [code]: { ...known, ...news, at: Date.now() } });
  for (const [oldest] of recentVisits().slice(MOST_VISITS)) forgetTable(oldest);
}

export const forgetTable = (code: string) => visits.update({ [code]: undefined });

/** Unfinished games first, and then the latest. */
export function recentVisits(): [string, Visit][] {
  return Object.entries(visits.value)
    .filter((entry): entry is [string, Visit] => entry[1] !== undefined)
    .sort(([, a], [, b]) => Number(a.over) - Number(b.over) || b.at - a.at);
}
