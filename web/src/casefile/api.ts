/** The case file's routes and pages. */

import { request, type Token } from "../net/api";
import type { CaseFile, Debrief, RecordOpened, Reel, Weighing } from "../protocol";

/** A seat's number as text, or one of these two. */
export type Viewer = string;
export const SPECTATOR = "spectator";
export const SECRETS = "secrets";

const of = (code: string) => `tables/${encodeURIComponent(code)}`;

export const cases = {
  file: (code: string) => request<CaseFile>("GET", `${of(code)}/case`),
  reel: (code: string, viewer: Viewer, number: number) =>
    request<Reel>("GET", `${of(code)}/replay/${viewer}/${number}`),
  debrief: (code: string) => request<Debrief>("GET", `${of(code)}/debrief`),
  chances: (code: string) => request<Weighing>("POST", `${of(code)}/chances`),
  upload: (record: File, hostKey: Token) =>
    request<RecordOpened>("POST", "records", hostKey, record),
};

export const debriefPage = (code: string) => `t/${code}/case`;

export const replayPage = (code: string, step = 0, viewer: Viewer = SECRETS) =>
  `t/${code}/replay#step=${step}&as=${viewer}`;
