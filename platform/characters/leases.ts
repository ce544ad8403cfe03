/**
 * A character is live in one place. Its lease is alive while its channel's heartbeat is fresh by
 * the database's clock. A stale heartbeat only permits a takeover; only a changed epoch evicts.
 */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Sql } from "../database/mod.ts";
import type { Character, Lease } from "./records.ts";
import { STORED_STATE } from "./schemas.ts";

/** A channel that has been silent for this long is not offered, and its leases may be taken. */
export const STALE_MS = 5000;

export type LeaseRefusal = "held" | "banned" | "wrong_zone" | "no_character";

/** SQL: the ids of the channels whose heartbeat is fresh. */
export function freshChannels(sql: Sql): ReturnType<Sql["unsafe"]> {
  return sql.unsafe(
    `select id from channels where beat_at > now() - interval '${STALE_MS} milliseconds'`,
  );
}

/**
 * One attempt to take a character for a channel that is not playing it. If another live channel
 * holds it, that one is asked to let go and the answer is "held". Taking it uses up its ticket.
 */
export async function takeLease(
  sql: Sql,
  characterId: number,
  channel: { readonly id: number; readonly zone: ZoneKey },
): Promise<Character | LeaseRefusal> {
  const [found] = await sql`
    select c.zone, c.epoch, c.wanted, coalesce(a.banned_until > now(), false) as banned,
      coalesce(c.channel_id <> ${channel.id} and c.channel_id in (${freshChannels(sql)}), false)
        as held
    from characters c join accounts a using (id) where id = ${characterId}`;
  if (found === undefined) return "no_character";
  if (found.banned) return "banned";
  if (found.zone !== channel.zone) return "wrong_zone";
  if (found.held) {
    if (!found.wanted) {
      await sql`update characters set wanted = true
        where id = ${characterId} and epoch = ${found.epoch}`;
    }
    return "held";
  }
  // The epoch settles a race between takers. The zone can have changed by a late save.
  const [taken] = await sql`
    with taken as (
      update characters
      set channel_id = ${channel.id}, epoch = epoch + 1, revision = revision + 1, wanted = false
      where id = ${characterId} and epoch = ${found.epoch} and zone = ${channel.zone}
      returning id, epoch
    ), seated as (
      delete from tickets where character_id in (select id from taken)
        and channel_id = ${channel.id} and hash is null
    )
    select epoch from taken`;
  // Read afresh: the statement that waited for the row may not see the holdings last written.
  return (taken && await loadCharacter(sql, { characterId, epoch: taken.epoch })) ?? "held";
}

async function loadCharacter(sql: Sql, lease: Lease): Promise<Character | undefined> {
  const [row] = await sql`
    select a.name, faction, level, goal, last_operation, zone, experience, state,
      (select coalesce(json_agg(h), '[]') from (
        select item, refine, count from holdings where character_id = c.id order by item, refine
      ) h) as holdings
    from characters c join accounts a using (id)
    where id = ${lease.characterId} and epoch = ${lease.epoch}`;
  if (row === undefined) return undefined;
  const { name, faction, level, goal, lastOperation, holdings, zone, experience } = row;
  const state = { ...STORED_STATE.parse(row.state), zone, experience };
  return { ...lease, name, faction, level, goal, lastOperation, holdings, state };
}

/** Ends a lease without saving. */
export async function dropLease(sql: Sql, { characterId, epoch }: Lease): Promise<void> {
  await sql`
    update characters set channel_id = null, revision = revision + 1
    where id = ${characterId} and epoch = ${epoch}`;
}

/** The live channel that holds a character, if one does. */
export async function channelOf(sql: Sql, characterId: number): Promise<number | undefined> {
  const [row] = await sql`
    select channel_id from characters
    where id = ${characterId} and channel_id in (${freshChannels(sql)})`;
  return row?.channelId;
}
