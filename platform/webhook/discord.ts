/** One request to a webhook in Discord's format, and what its answer asks of the sender. */

import { causeOf } from "../cause.ts";
import { plainLine } from "../text.ts";

export const MAX_CONTENT_CHARACTERS = 2000;
const TIMEOUT_MS = 10_000;
const SUPPRESS_EMBEDS = 4;

export interface PostResult {
  /** Undefined if the post was taken. It never holds the address, which is a secret. */
  readonly failure?: string;
  /** What the failure says is at fault. By default nothing: the same request may work later. */
  readonly blame?: "post" | "address";
  /** How long the service asks to be left alone. */
  readonly waitMs: number;
}

/** Somebody's words as a code span, in which no Markdown, link or mention takes effect. */
export function asText(words: string): string {
  return `\`${plainLine(words).replaceAll("`", "'") || " "}\``;
}

export async function sendPost(
  url: string,
  content: string,
  signal?: AbortSignal,
): Promise<PostResult> {
  // Without `wait`, Discord reports success for a message that it could not save.
  const address = new URL(url);
  address.searchParams.set("wait", "true");
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
      redirect: "manual",
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...signal ? [signal] : []]),
    });
    await response.body?.cancel();
    return resultOf(response);
  } catch (error) {
    // `fetch` says only that it failed. Its cause says why.
    const failure = causeOf((error as Error).cause ?? error).replace(
      /https?:\/\/[^\s)]+/g,
      address.origin,
    );
    return { failure, waitMs: 0 };
  }
}

function resultOf({ ok, status, headers }: Response): PostResult {
  const msIn = (header: string): number => Number(headers.get(header)) * 1000 || 0;
  const resetMs = headers.get("x-ratelimit-remaining") === "0"
    ? msIn("x-ratelimit-reset-after")
    : 0;
  const waitMs = Math.max(resetMs, msIn("retry-after"));
  if (ok) return { waitMs };
  const failure = `it answered ${status}`;
  if (status === 408 || status === 429 || status >= 500) return { failure, waitMs };
  return { failure, waitMs, blame: status === 400 || status === 413 ? "post" : "address" };
}
