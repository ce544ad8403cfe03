import { PROTOCOL_VERSION } from "../../shared/constants.ts";

export type TicketAnswer =
  | {
    readonly url: string;
    readonly ticket: string;
    /** The character's last channel stopped without its final save. */
    readonly unsaved?: boolean;
    /** Which build of the game's page the site serves. */
    readonly build?: string;
  }
  /** Queued: ask again to keep the place. */
  | { readonly position: number }
  /** `final` when asking again won't help. */
  | { readonly error: string; readonly final: boolean };

/** Asks for a ticket to a channel: the given one, or else the best. May throw. */
export type TicketSource = (channel: number | undefined) => Promise<TicketAnswer>;

const REQUEST_LIMIT_MS = 10_000;

/**
 * Asks a site's `/api/join`. A bot passes a cookie. A browser sends its own, which another tab may
 * replace, so its page passes the id of the account that it was opened for.
 */
export function siteTickets(siteUrl: string, cookie?: string, account?: string): TicketSource {
  return async (channel) => {
    const response = await fetch(new URL("/api/join", siteUrl), {
      method: "POST",
      headers: { "content-type": "application/json", ...(cookie && { cookie }) },
      body: JSON.stringify({ channel, version: PROTOCOL_VERSION, account }),
      signal: AbortSignal.timeout(REQUEST_LIMIT_MS),
    });
    const body = await response.json();
    if (response.ok) return body;
    return { error: String(body.error), final: response.status < 500 && response.status !== 429 };
  };
}
