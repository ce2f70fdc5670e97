/** For requests that make something and hand back its token: a repeat must not make another. */

import { randomId } from "../device/random";
import { Saved } from "../device/storage";

/** By path, the key of a request that may have arrived, though its reply never did. */
const unanswered = new Saved<Record<string, string | undefined>>("sent", {}, "sessionStorage");

export async function withIdempotencyKey<T>(path: string, send: (key: string) => Promise<T>) {
  const key = unanswered.value[path] ?? randomId();
  unanswered.update({ [path]: key });
  const reply = await send(key);
  unanswered.update({ [path]: undefined });
  return reply;
}
