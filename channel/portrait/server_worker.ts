/** Serves the latest portrait, on a thread of its own. It never asks the tick for anything. */

// Not through `mod.ts`: every module that a thread loads costs each channel memory.
import { GuessLimit } from "../../platform/http/guess_limit.ts";
import type { ListenOptions } from "../../platform/http/listen.ts";
import { serve } from "../../platform/http/serve.ts";
import { bearerToken } from "../../platform/http/guards.ts";
import { isSameSecret } from "../../platform/secrets.ts";

export interface PortraitServerOptions extends ListenOptions {
  readonly token: string;
}

export type Started = { readonly url: string } | { readonly error: string };

/** A picture this old is of a tick that has hung, and is better not shown. */
const STALE_MS = 3000;
/** Few, since they take file descriptors from the channel's reserve. */
const MAX_CONNECTIONS = 64;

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

async function start(options: PortraitServerOptions): Promise<Started> {
  try {
    const endpoint = { ...options, maxConnections: MAX_CONNECTIONS };
    const { url } = await serve(endpoint, (request, peer) => answer(request, peer, options.token));
    return { url };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

self.onmessage = async ({ data }: MessageEvent<PortraitServerOptions | string>) => {
  if (typeof data === "string") latest = { json: data, atMs: performance.now() };
  else self.postMessage(await start(data));
};
