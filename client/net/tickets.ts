import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { CONTENT_HASH, PACKS } from "../../shared/content/mod.ts";
import type { Pack } from "../../shared/content/packs.ts";

export type TicketAnswer =
  | {
    readonly url: string;
    readonly ticket: string;
    /** The character's last channel stopped without its final save. */
    readonly unsaved?: boolean;
    /** Which build of the game's page the site serves. */
    readonly build?: string;
    /** The channel's packs, and their hash. */
    readonly content?: string;
    readonly packs?: readonly Pack[];
  }
  /** Queued: ask again to keep the place. */
  | { readonly position: number }
  /** `final` when asking again won't help. */
  | { readonly error: string; readonly final: boolean };

/** Asks for a ticket to a channel: the given one, or else the best. May throw. */
export type TicketSource = (channel: number | undefined) => Promise<TicketAnswer>;

const REQUEST_LIMIT_MS = 10_000;

async function fetchPacks(siteUrl: string, hash: string): Promise<readonly Pack[]> {
  if (hash === "") return [];
  if (hash === CONTENT_HASH) return PACKS;
  const response = await fetch(new URL(`/content/${hash}`, siteUrl), {
    signal: AbortSignal.timeout(2 * REQUEST_LIMIT_MS),
  });
  if (!response.ok) throw new Error(`the packs ${hash} answered ${response.status}`);
  return await response.json();
}

/**
 * Asks a site's `/api/join`. A bot passes a cookie. A browser sends its own, which another tab may
 * replace, so its page passes the id of the account that it was opened for.
 */
export function siteTickets(siteUrl: string, cookie?: string, account?: string): TicketSource {
  return async (channel) => {
    const response = await fetch(new URL("/api/join", siteUrl), {
      method: "POST",
      headers: { "content-type": "application/json", ...(cookie && { cookie }) },
      body: JSON.stringify({ channel, version: PROTOCOL_VERSION, account, packs: true }),
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    });
    const body = await response.json();
    if (response.ok && "ticket" in body) {
      const { content = "" } = body;
      return { ...body, content, packs: await fetchPacks(siteUrl, content) };
    }
    if (response.ok) return body;
    return { error: String(body.error), final: response.status < 500 && response.status !== 429 };
  };
}
