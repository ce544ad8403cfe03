/** A stand-in for Discord's webhooks, with the limits that its documentation gives. */

export interface Discord extends AsyncDisposable {
  readonly url: string;
  /** The messages that it has taken. */
  readonly messages: { content: string; pingsEveryone: boolean }[];
  readonly statuses: number[];
  /** Requests that came sooner than it had asked. */
  impatient: number;
  /** Its next answers, in place of the usual. */
  readonly script: (429 | 500 | 404 | 400)[];
  lines(): string[];
}

export function startDiscord({ requests = 5, windowMs = 2000 } = {}): Discord {
  let bucket = { remaining: 0, resetMs: 0 };
  let notBeforeMs = 0;

  function answer(content: unknown, mentions?: { parse?: string[] }): Response {
    const nowMs = performance.now();
    if (nowMs < notBeforeMs) discord.impatient++;
    if (nowMs >= bucket.resetMs) bucket = { remaining: requests, resetMs: nowMs + windowMs };
    const resetAfter = (bucket.resetMs - nowMs) / 1000;
    const status = discord.script.shift() ?? (bucket.remaining-- > 0 ? 200 : 429);
    if (status === 429) {
      notBeforeMs = bucket.resetMs;
      const headers = { "retry-after": String(Math.ceil(resetAfter)) };
      return Response.json({ retry_after: resetAfter, global: false }, { status, headers });
    }
    if (status !== 200) return Response.json({ code: status === 404 ? 10015 : 0 }, { status });
    if (typeof content !== "string" || content.trim() === "" || content.length > 2000) {
      return Response.json({ code: 50035 }, { status: 400 });
    }
    const mayPing = mentions === undefined || mentions.parse?.includes("everyone") === true;
    discord.messages.push({ content, pingsEveryone: mayPing && content.includes("@everyone") });
    if (bucket.remaining === 0) notBeforeMs = bucket.resetMs;
    return Response.json({ content }, {
      headers: {
        "x-ratelimit-remaining": String(bucket.remaining),
        "x-ratelimit-reset-after": String(Math.ceil(resetAfter * 1000) / 1000),
      },
    });
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { content, allowed_mentions } = await request.json();
    const response = answer(content, allowed_mentions);
    discord.statuses.push(response.status);
    return response;
  });
  const discord: Discord = {
    url: `http://127.0.0.1:${server.addr.port}/api/webhooks/1/secret-token`,
    messages: [],
    statuses: [],
    impatient: 0,
    script: [],
    lines: () => discord.messages.flatMap(({ content }) => content.split("\n")),
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
  return discord;
}
