import { type ChannelRow, STALE_MS } from "../platform/channels/mod.ts";
import type { DecisionRecord } from "../platform/supervision/mod.ts";
import type { WatchedChannel } from "./state.ts";

/** How long a dead channel stays listed after its row is gone. */
export const MOURNING_MS = 5 * 60 * 1000;

/** A channel that is still starting has never had a heartbeat to miss. */
function isSilent(row: ChannelRow): boolean {
  return row.silentMs >= STALE_MS && row.state !== "starting";
}

/** A channel calls itself full only when its tick is. */
function stateOf({ state, players, capacity }: ChannelRow): ChannelRow["state"] {
  return state === "open" && players >= capacity ? "full" : state;
}

/**
 * Calls the roll of channels. The supervisor soon deletes a dead one's row, so without a memory of
 * it a crash would look just like a channel that closed for want of players.
 */
export class Roll {
  readonly #lastSeen = new Map<number, { row: ChannelRow; atMs: number }>();

  call(
    rows: readonly ChannelRow[],
    decisions: readonly Pick<DecisionRecord, "action" | "channelId">[],
    nowMs: number,
  ): WatchedChannel[] {
    for (const row of rows) this.#lastSeen.set(row.id, { row, atMs: nowMs });
    const channels: WatchedChannel[] = [];
    for (const [id, { row, atMs }] of this.#lastSeen) {
      const wasRemoved = decisions.some(({ action, channelId }) =>
        action === "remove" && channelId === id
      );
      if (nowMs - atMs > MOURNING_MS) this.#lastSeen.delete(id);
      else if (isSilent(row) || wasRemoved && atMs < nowMs) {
        channels.push({ ...row, state: "silent", silentMs: row.silentMs + nowMs - atMs });
      } else if (atMs === nowMs) channels.push({ ...row, state: stateOf(row) });
    }
    return withReplacements(channels.sort((a, b) => a.id - b.id));
  }
}

/** A silent channel is replaced by one of its zone that started after its last heartbeat. */
function withReplacements(channels: readonly WatchedChannel[]): WatchedChannel[] {
  const named = new Set<number>();
  return channels.map((channel) => {
    if (channel.state !== "silent") return channel;
    const later = channels.filter(({ zone, state, ageMs }) =>
      zone === channel.zone && (state === "open" || state === "full") && ageMs < channel.silentMs
    );
    // When a replacement dies too, the next one stands for both.
    const replacement = later.find(({ id }) => !named.has(id)) ?? later[0];
    if (replacement === undefined) return channel;
    named.add(replacement.id);
    return { ...channel, replacedBy: replacement.id };
  });
}
