/**
 * A character is live in one place. Its lease is alive while its channel's heartbeat is fresh by
 * the database's clock. A stale heartbeat only permits a takeover; only a changed epoch evicts.
 */

import type { ZoneKey } from "../../shared/terrain/types.ts";
import { batched } from "../batcher.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { type Character, type Lease, STORED_STATE, type StoredState } from "./records.ts";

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
 * SQL: whether the row of `characters` is in a live channel, or was saved within this time, as one
 * that is reloading or changing channel was.
 */
export function isRecentlyOnline(sql: Sql, seconds = 20): Fragment {
  return sql`coalesce(channel_id in (${freshChannels(sql)})
    or saved_at > now() - make_interval(secs => ${seconds}), false)`;
}

interface Claim {
  readonly id: number;
  readonly channel: number;
  readonly zone: ZoneKey;
}

/** A claim, with the lease that it found. */
interface Found extends Claim {
  readonly epoch: number;
  readonly wanted: boolean;
  readonly refusal: LeaseRefusal | null;
}

interface CharacterRow extends Omit<Character, "state"> {
  readonly zone: ZoneKey;
  readonly experience: number;
  readonly state: unknown;
  readonly secondsAway: number;
}

/**
 * One attempt to take a character for a channel that is not playing it. If another live channel
 * holds it, that one is asked to release it and the answer is "held". Taking it uses up its ticket.
 * `signal` withdraws an attempt that has not begun.
 */
export function takeLease(
  sql: Sql,
  characterId: number,
  channel: { readonly id: number; readonly zone: ZoneKey },
  signal?: AbortSignal,
): Promise<Character | LeaseRefusal> {
  return take(sql, { id: characterId, channel: channel.id, zone: channel.zone }, signal);
}

/** A batch is parsed between two ticks and enters the world in one, so it is kept small. */
const take = batched(takeAll, {
  maxBatch: 100,
  maxWaiting: 4000,
  maxWaitMs: 20_000,
  keyOf: ({ id }) => id,
});

async function takeAll(sql: Sql, claims: Claim[]): Promise<(Character | LeaseRefusal)[]> {
  const found = await sql<Found[]>`
    select claim.*, c.epoch, c.wanted, case
        when a.banned_until > now() then 'banned'
        when c.zone <> claim.zone then 'wrong_zone'
        when c.channel_id <> claim.channel and c.channel_id in (${freshChannels(sql)}) then 'held'
      end as refusal
    from jsonb_to_recordset(${JSON.stringify(claims)}::text::jsonb)
      as claim (id int, channel int, zone text)
    join characters c using (id) join accounts a using (id)`;
  const taken = await writeClaims(
    sql,
    found.filter(({ refusal, wanted }) => refusal === null || refusal === "held" && !wanted),
  );
  // Read afresh: the statement that took a row may not see the holdings last written.
  const answers = new Map<number, Character | LeaseRefusal>([
    ...found.map(({ id, refusal }) => [id, refusal ?? "held"] as const),
    ...(await loadCharacters(sql, taken)).map((loaded) => [loaded.characterId, loaded] as const),
  ]);
  return claims.map(({ id }) => answers.get(id) ?? "no_character");
}

/** Takes the characters that were free, and marks the others as wanted. */
async function writeClaims(sql: Sql, claims: readonly Found[]): Promise<Lease[]> {
  if (claims.length === 0) return [];
  // The epoch settles a race between takers. The zone can have changed by a late save. A locked row
  // is left for the next attempt, so this neither deadlocks with a save nor waits for a stuck one.
  return await sql<Lease[]>`
    with unchanged as (
      select claim.* from jsonb_to_recordset(${JSON.stringify(claims)}::text::jsonb)
        as claim (id int, channel int, zone text, epoch int, refusal text)
      join characters c using (id, epoch, zone) for no key update of c skip locked
    ), asked as (
      update characters set wanted = true
      where id in (select id from unchanged where refusal is not null)
    ), taken as (
      update characters c
      set channel_id = u.channel, epoch = c.epoch + 1, revision = revision + 1, wanted = false,
        -- Ending every session deletes the ticket. Keep the last session, which has ended too.
        session_hash = case when t.character_id is null then c.session_hash else t.session_hash end
      from unchanged u left join tickets t on t.character_id = u.id
      where c.id = u.id and u.refusal is null
      returning c.id as character_id, c.epoch, c.channel_id
    ), counted as (
      update channels set leases_taken = leases_taken + count
      from (select channel_id, count(*) from taken group by 1) added where id = channel_id
    ), used as (
      delete from tickets where character_id in (
        select character_id from tickets join taken using (character_id, channel_id)
        where hash is null for update of tickets skip locked)
    )
    select character_id, epoch from taken`;
}

async function loadCharacters(sql: Sql, leases: readonly Lease[]): Promise<Character[]> {
  if (leases.length === 0) return [];
  const rows = await sql<CharacterRow[]>`
    select id as character_id, epoch, a.name, faction, level, goal, last_operation, last_gift, zone,
      experience, state, sales, quests,
      greatest(0, extract(epoch from now() - saved_at))::float8 as seconds_away,
      (select coalesce(json_agg(h), '[]') from (
        select item, refine, count from holdings where character_id = c.id order by item, refine
      ) h) as holdings
    from ${tableOf(sql, leases)} join characters c using (id, epoch) join accounts a using (id)`;
  return rows.map(({ state, zone, experience, secondsAway, ...character }) => ({
    ...character,
    state: { ...stateAfter(STORED_STATE.parse(state), secondsAway), zone, experience },
  }));
}

/** The simulation has no clock, so the time since the last save is taken off the timers here. */
function stateAfter(state: StoredState, seconds: number): StoredState {
  if (!state.timers) return state;
  const running = Object.entries(state.timers).filter(([, left]) => left > seconds);
  return {
    ...state,
    timers: Object.fromEntries(running.map(([key, left]) => [key, left - seconds])),
  };
}

/** Ends a lease without saving. */
export const dropLease: (sql: Sql, lease: Lease) => Promise<void> = batched(dropAll, {
  maxBatch: 1000,
  maxWaiting: 5000,
  maxWaitMs: 20_000,
});

async function dropAll(sql: Sql, leases: Lease[]): Promise<void[]> {
  await sql`
    update characters c set channel_id = null, revision = revision + 1
    from ${tableOf(sql, leases)} where (c.id, c.epoch) = (lease.id, lease.epoch)`;
  return leases.map(() => undefined);
}

/** SQL: the table `lease (id, epoch)`. */
function tableOf(sql: Sql, leases: readonly Lease[]): ReturnType<Sql["unsafe"]> {
  const rows = JSON.stringify(leases.map(({ characterId: id, epoch }) => ({ id, epoch })));
  return sql`jsonb_to_recordset(${rows}::text::jsonb) as lease (id int, epoch int)`;
}

/** The live channel that holds a character, if one does. */
export async function channelOf(sql: Sql, characterId: number): Promise<number | undefined> {
  const [row] = await sql`
    select channel_id from characters
    where id = ${characterId} and channel_id in (${freshChannels(sql)})`;
  return row?.channelId;
}
