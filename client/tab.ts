/**
 * What a tab remembers across a reload. It is kept in the history entry, which belongs to this tab
 * alone and needs no permission to store.
 */

import type { ClientOptions, TicketSource } from "./net/mod.ts";

interface TabState {
  /** The channel that the player was on. */
  readonly channel?: number;
  /** The page has reloaded itself, and has not been in the world since. */
  readonly reloaded?: boolean;
  /** With whom a trade is open. */
  readonly partner?: string;
}

/** The id of no channel, so that a mistyped address is treated as a channel that has closed. */
const NO_CHANNEL = 0;

function readState(): TabState {
  return history.state ?? {};
}

/** The channel that the address names, and the one that this tab was on. */
export function channelsToTry(): Pick<ClientOptions, "channel" | "lastChannel"> {
  const named = new URLSearchParams(location.search).get("channel")?.trim();
  if (!named) return { lastChannel: readState().channel };
  return { channel: /^\d{1,9}$/.test(named) ? Number(named) : NO_CHANNEL };
}

/** Takes the choice out of the address, as a bookmark would outlive the channel. */
export function rememberChannel(channel: number): void {
  const address = new URL(location.href);
  address.searchParams.delete("channel");
  history.replaceState({ channel } satisfies TabState, "", address);
}

export function rememberTrade(partner: string | undefined): void {
  history.replaceState({ ...readState(), partner } satisfies TabState, "");
}

/** With whom a trade was open when the page was last left. */
export function interruptedTrade(): string | undefined {
  return readState().partner;
}

/** False if a reload has just been tried, and did not help. */
export function reloadOnce(channel: number | undefined = readState().channel): boolean {
  if (readState().reloaded) return false;
  history.replaceState({ ...readState(), channel, reloaded: true } satisfies TabState, "");
  location.reload();
  return true;
}

/** Reloads the page, in place of joining, if the site has been upgraded since it served this one. */
export function reloadingWhenOutdated(tickets: TicketSource, build?: string): TicketSource {
  return async (channel) => {
    const answer = await tickets(channel);
    const isOutdated = "ticket" in answer && answer.build !== undefined && answer.build !== build;
    return isOutdated && reloadOnce(channel) ? new Promise(() => {}) : answer;
  };
}
