/** The one row that a channel writes about itself, and what it learns in return. */

import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { CONTENT_HASH } from "../../shared/content/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Lease } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";
import { COMMAND_LIFE_SECONDS } from "./commands.ts";

/** Only an `open` channel admits newcomers. */
export type ChannelState = "starting" | "open" | "full" | "draining";

/** What stays the same for the life of a channel's process. */
export interface ChannelIdentity {
  readonly id: number;
  readonly zone: ZoneKey;
  readonly seed: number;
  readonly port: number;
  /** Where players connect. Null for the host name by which they reached the site. */
  readonly url: string | null;
  readonly portraitUrl: string | null;
  readonly host: string;
  readonly pid: number;
  readonly capacity: number;
}

export interface ChannelFigures {
  readonly state: ChannelState;
  readonly players: number;
  readonly mobs: number;
  /** Entity ids in use: players, mobs, villagers and drops. */
  readonly entities: number;
  readonly tickP50Ms: number;
  readonly tickP99Ms: number;
  readonly cpuPercent: number;
  readonly bytesPerPlayerSecond: number;
  readonly rssMb: number;
  /** The age of the oldest write that is still waiting. */
  readonly saveLagMs: number;
}

/** A lease that the channel holds, according to the database. */
export interface HeldLease extends Lease {
  /** A second login is waiting for it. */
  readonly wanted: boolean;
  readonly banned: boolean;
  /** The session that opened the game has ended. */
  readonly signedOut: boolean;
}

export interface HeartbeatReply {
  readonly leases: readonly HeldLease[];
  /** Each is handed out once. `command` is unchecked. */
  readonly commands: readonly { readonly id: number; readonly command: unknown }[];
  /** Zero once maintenance has begun; null while none is planned. */
  readonly maintenanceInSeconds: number | null;
}

/** Adds a `starting` row, whose id is for the process about to be launched. */
export async function reserveChannel(sql: Sql, zone: ZoneKey): Promise<number> {
  // A channel started by hand may have named the next id for itself.
  while (true) {
    const [row] = await sql`
      insert into channels (zone) values (${zone}) on conflict do nothing returning id`;
    if (row !== undefined) return row.id;
  }
}

/** Forgets a channel that has stopped. */
export async function removeChannel(sql: Sql, id: number): Promise<void> {
  // The leases are left as they are: without a heartbeat anybody may take them, and a channel that
  // was only thought dead can still save those that nobody took.
  await sql`
    with uncounted as (delete from ticket_counts where channel_id = ${id})
    delete from channels where id = ${id}`;
}

/**
 * Writes the heartbeat, making the row again if it was removed, and reads its leases and commands.
 */
export async function beat(
  sql: Sql,
  identity: ChannelIdentity,
  figures: ChannelFigures,
): Promise<HeartbeatReply> {
  const { id, zone, seed, port, url, portraitUrl, host, pid, capacity } = identity;
  const { state, ...numbers } = figures;
  const row = {
    ...{ id, zone, seed, port, url, portraitUrl, host, pid, capacity, state },
    ...Object.fromEntries(
      Object.entries(numbers).map(([name, value]) => [name, roundFigure(value)]),
    ),
    protocolVersion: PROTOCOL_VERSION,
    content: CONTENT_HASH,
  };
  const [reply] = await sql<HeartbeatReply[]>`
    with held as (
      select id as "characterId", epoch, wanted,
        (select coalesce(banned_until > now(), false) from accounts where id = c.id) as banned,
        session_hash is not null and not coalesce(
          (select expires_at > now() from sessions where token_hash = session_hash), false
        ) as "signedOut"
      from characters c where channel_id = ${id}
    ), beaten as (
      insert into channels ${sql(row)} on conflict (id) do update set beat_at = now(),
        leases_ended = coalesce((select leases_taken from channels where id = ${id}), 0)
          - (select count(*) from held),
        (zone, seed, port, url, portrait_url, host, pid, capacity, protocol_version, state, players,
          mobs, entities, tick_p50_ms, tick_p99_ms, cpu_percent, bytes_per_player_second, rss_mb,
          save_lag_ms, content)
        = (excluded.zone, excluded.seed, excluded.port, excluded.url, excluded.portrait_url,
          excluded.host, excluded.pid, excluded.capacity, excluded.protocol_version, excluded.state,
          excluded.players, excluded.mobs, excluded.entities, excluded.tick_p50_ms,
          excluded.tick_p99_ms, excluded.cpu_percent, excluded.bytes_per_player_second,
          excluded.rss_mb, excluded.save_lag_ms, excluded.content)
    ), taken as (
      update channel_commands set taken = true
      where channel_id = ${id} and not taken
        and sent_at > now() - make_interval(secs => ${COMMAND_LIFE_SECONDS})
      returning id, command
    )
    select
      (select coalesce(json_agg(held), '[]') from held) as leases,
      (select coalesce(json_agg(taken order by id), '[]') from taken) as commands,
      (select greatest(0, extract(epoch from maintenance_at - now()))::float8 from realm
        where maintenance_at is not null) as maintenance_in_seconds`;
  return reply;
}

/** Replaces NaN and infinity, which would make the heartbeat's statement fail. */
function roundFigure(value: number): number {
  return Number.isFinite(value) ? Math.round(value * 100) / 100 : 0;
}
