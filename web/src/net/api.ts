/** The server's routes. Addresses are relative, so they hold under any base path. */

import type {
  BoardInfo,
  Command,
  Frame,
  Hint,
  NewTable,
  Refused,
  Rematch,
  SeatRequested,
  SeatRequestStatus,
  SeatTaken,
  SiteInfo,
  TableOpened,
} from "../protocol";

export type Token = string | null;

/** Why a request failed, in words for a person. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The server was busy or out of reach, so the same request may succeed later. */
    readonly isPassing = false,
  ) {
    super(message);
  }
}

const UNREACHABLE: Refused = {
  error: "unreachable",
  message: "The server cannot be reached. Check the connection and try again.",
};

/** A file is sent as it is, and any other body as JSON. */
async function send(method: string, path: string, token: Token, body?: object) {
  const isFile = body instanceof Blob;
  const headers = new Headers(body && !isFile ? { "Content-Type": "application/json" } : {});
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(`api/${path}`, {
    method,
    headers,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy answers for a server that is down, and not in JSON.
  const reply = await response?.json().catch(() => null);
  const { error, message }: Refused = reply?.message ? reply : UNREACHABLE;
  throw new Refusal(error, message, !response || response.status === 429 || response.status >= 500);
}

export async function request<T>(method: string, path: string, token: Token = null, body?: object) {
  const reply = await (await send(method, path, token, body)).json().catch(() => null);
  if (!reply) throw new Refusal(UNREACHABLE.error, UNREACHABLE.message, true);
  return reply as T;
}

/** Saves a file that takes a token, which a plain link cannot send. */
export async function download(path: string, token: Token, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send("GET", path, token)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const table = (code: string) => `tables/${encodeURIComponent(code)}`;

export const api = {
  site: () => request<SiteInfo>("GET", "site"),
  board: (game: string, content: number) =>
    request<BoardInfo>("GET", `games/${game}/${content}/board`),
  open: (wanted: NewTable, hostKey: Token) =>
    request<TableOpened>("POST", "tables", hostKey, wanted),
  join: (code: string, name: string, host: Token) =>
    request<SeatTaken>("POST", `${table(code)}/join`, host, { name }),
  frame: (code: string, token: Token) => request<Frame>("GET", table(code), token),
  command: (code: string, token: Token, command: Command) =>
    request<Frame>("POST", `${table(code)}/commands`, token, command),
  hint: (code: string, token: Token) => request<Hint>("POST", `${table(code)}/hint`, token),
  rematch: (code: string, token: Token) =>
    request<Rematch>("POST", `${table(code)}/rematch`, token),
  requestSeat: (of: "tables" | "classes", code: string, name: string) =>
    request<SeatRequested>("POST", `${of}/${encodeURIComponent(code)}/seat-requests`, null, {
      name,
    }),
  seatRequest: (code: string, token: Token) =>
    request<SeatRequestStatus>("GET", `${table(code)}/seat-requests`, token),
};

export const address = {
  art: (game: string, content: number, picture: string) =>
    `api/games/${game}/${content}/art/${encodeURIComponent(picture)}.svg`,
  qr: (code: string) => `api/${table(code)}/qr.svg`,
  socket: (code: string) =>
    new URL(`api/${table(code)}/ws`, document.baseURI).href.replace(/^http/, "ws"),
};

/** A code as people type it, in the form that the server gives it. */
export const tidyCode = (typed: string) => typed.replace(/[\s-]/g, "").toUpperCase();

/** Whether it could be a code at all. Anything else would not even reach the server's routes. */
export const isCode = (code: string) => /^[A-Z\d]{1,20}$/.test(code);
