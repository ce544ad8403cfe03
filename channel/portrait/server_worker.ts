/** Serves the latest portrait, on a thread of its own. It never asks the tick for anything. */

// Not through `mod.ts`: every module that a thread loads costs each channel memory.
import { GuessLimit } from "../../platform/http/guess_limit.ts";
import { listen, type ListenOptions } from "../../platform/http/listen.ts";
import { bearerToken, isSameSecret } from "../../platform/http/token.ts";

export interface PortraitServerOptions extends ListenOptions {
  readonly token: string;
}

export type Started = { readonly url: string } | { readonly error: string };

/** A picture this old is of a tick that has hung, and is better not shown. */
const STALE_MS = 3000;

const guesses = new GuessLimit();
let latest: { json: string; atMs: number } | undefined;

function answer(request: Request, peer: string, token: string): Response {
  const waitSeconds = guesses.waitSeconds(peer);
  if (waitSeconds > 0) {
    return new Response(null, { status: 429, headers: { "retry-after": String(waitSeconds) } });
  }
  const offered = bearerToken(request);
  if (offered === undefined || !isSameSecret(offered, token)) {
    if (offered !== undefined) guesses.countWrong(peer);
    return new Response(null, { status: 401, headers: { "www-authenticate": "Bearer" } });
  }
  if (!latest || performance.now() - latest.atMs > STALE_MS) {
    return new Response(null, { status: 503 });
  }
  return new Response(latest.json, { headers: { "content-type": "application/json" } });
}

function start(options: PortraitServerOptions): Started {
  try {
    return { url: listen(options, (request, peer) => answer(request, peer, options.token)).url };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

self.onmessage = ({ data }: MessageEvent<PortraitServerOptions | string>) => {
  if (typeof data === "string") latest = { json: data, atMs: performance.now() };
  else self.postMessage(start(data));
};
