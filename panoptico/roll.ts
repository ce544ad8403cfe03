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
    return channels.sort((a, b) => a.id - b.id);
  }
}
