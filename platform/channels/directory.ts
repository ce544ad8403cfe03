/** Reading the heartbeats. */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import { STALE_MS } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";
import type { ChannelFigures, ChannelIdentity, ChannelState } from "./heartbeat.ts";

/** How an operator wants a channel ended. After `restart` a replacement always starts first. */
export type Retirement = "drain" | "restart";

/** A heartbeat. Its times are by the database's clock. */
export interface ChannelRow extends ChannelIdentity, ChannelFigures {
  readonly protocolVersion: number;
  /** The hash of the packs that it plays with. */
  readonly content: string;
  readonly retire: Retirement | null;
  /** Since the last heartbeat, or since the row was reserved. */
  readonly silentMs: number;
  readonly ageMs: number;
}

/** What anybody may know about a channel. */
export interface DirectoryEntry {
  readonly id: number;
  readonly zone: ZoneKey;
  readonly url: string;
  readonly players: number;
  readonly capacity: number;
  /** How many wait for this channel, or for any of its zone. */
  readonly queue: number;
  readonly state: ChannelState;
}

/** A queued player who hasn't polled for this long is skipped, but keeps their place. */
export const QUEUE_ACTIVE_SECONDS = 10;

/** Every channel, the silent ones too. */
export async function listChannels(sql: Sql): Promise<ChannelRow[]> {
  return [
    ...await sql<ChannelRow[]>`
      select id, zone, seed, protocol_version, port, url, portrait_url, host, pid, state, retire,
        players, capacity, mobs, entities, tick_p50_ms, tick_p99_ms, cpu_percent,
        bytes_per_player_second, rss_mb, save_lag_ms, content,
        greatest(0, extract(epoch from now() - beat_at) * 1000)::bigint as silent_ms,
        greatest(0, extract(epoch from now() - started_at) * 1000)::bigint as age_ms
      from channels order by id`,
  ];
}

/** A channel that is still starting has never had a heartbeat to miss. */
export function isSilent({ state, silentMs }: ChannelRow): boolean {
  return silentMs >= STALE_MS && state !== "starting";
}

/** A channel reports "full" only when its tick is too slow, so its seats are counted here. */
export function shownState({ state, players, capacity }: ChannelRow): ChannelState {
  return state === "open" && players >= capacity ? "full" : state;
}

/** Whether players can be in it now: it is open or full, and its heartbeat is fresh. */
export function isServing({ state, silentMs }: ChannelRow): boolean {
  return silentMs < STALE_MS && (state === "open" || state === "full");
}

/** How many players wait for a seat in each zone, whether or not it has a channel. */
export async function queueLengths(sql: Sql): Promise<Partial<Record<ZoneKey, number>>> {
  const lengths: Partial<Record<ZoneKey, number>> = {};
  for (const { zone, length } of await readQueues(sql)) {
    lengths[zone] = (lengths[zone] ?? 0) + length;
  }
  return lengths;
}

/** The live channels, with the addresses that suit someone who reached the site at `hostname`. */
export async function directory(sql: Sql, hostname: string): Promise<DirectoryEntry[]> {
  const channels = await listChannels(sql);
  const queues = await readQueues(sql);
  return channels.filter((row) => row.silentMs < STALE_MS && row.port !== 0).map((row) => {
    const { id, zone, players, capacity } = row;
    const queue = queues
      .filter((line) => line.zone === zone && (line.channelId ?? id) === id)
      .reduce((sum, line) => sum + line.length, 0);
    const state = shownState(row);
    return { id, zone, url: publicUrl(row, hostname), players, capacity, queue, state };
  });
}

/** Asks the supervisor to retire a channel. False if there is no such channel. */
export async function retireChannel(sql: Sql, id: number, how: Retirement): Promise<boolean> {
  return (await sql`update channels set retire = ${how} where id = ${id} returning id`).length > 0;
}

/** `hostname` is as `URL` gives it: an IPv6 address has its brackets. */
export function publicUrl(channel: { url: string | null; port: number }, hostname: string): string {
  return channel.url ?? `ws://${hostname}:${channel.port}/`;
}

interface Queue {
  readonly zone: ZoneKey;
  readonly channelId: number | null;
  readonly length: number;
}

function readQueues(sql: Sql): Promise<Queue[]> {
  return sql<Queue[]>`
    select zone, channel_id, count(*) as length from join_queue
    where asked_at > now() - make_interval(secs => ${QUEUE_ACTIVE_SECONDS})
    group by zone, channel_id`;
}
