/** The case file's routes and pages. */

import { anyTokenOf, discardToken } from "../device/tokens";
import { download, type Refusal, request, type Token } from "../net/api";
import type { CaseFile, Debrief, RecordOpened, Reel } from "../protocol";

/** A seat's number as text, or one of these two. */
export type Viewer = string;
export const SPECTATOR = "spectator";
export const SECRETS = "secrets";

const of = (code: string) => `tables/${encodeURIComponent(code)}`;

/** A class's table asks for a token. Elsewhere one that has stopped working must not be in the way. */
async function asOwner<T>(code: string, send: (token: Token) => Promise<T>): Promise<T> {
  const token = anyTokenOf(code);
  try {
    return await send(token);
  } catch (error) {
    if (!token || (error as Refusal).code !== "bad_token") throw error;
    discardToken(code, token);
    return asOwner(code, send);
  }
}

const ask = <T>(code: string, part: string) =>
  asOwner(code, (token) => request<T>("GET", `${of(code)}/${part}`, token));

export const cases = {
  file: (code: string) => ask<CaseFile>(code, "case"),
  reel: (code: string, viewer: Viewer, number: number) =>
    ask<Reel>(code, `replay/${viewer}/${number}`),
  debrief: (code: string) => ask<Debrief>(code, "debrief"),
  save: (code: string, game: string) =>
    asOwner(code, (token) => download(`${of(code)}/record`, token, `${game}-${code}.json`)),
  upload: (record: File, hostKey: Token) =>
    request<RecordOpened>("POST", "records", hostKey, record),
};

export const debriefPage = (code: string) => `t/${code}/case`;

export const replayPage = (code: string, step = 0, viewer: Viewer = SECRETS) =>
  `t/${code}/replay#step=${step}&as=${viewer}`;
