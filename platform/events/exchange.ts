/** A channel sends, confirms and fetches events in one statement, however many players it has. */

import { isRecentlyOnline } from "../characters/leases.ts";
import { type Fragment, integers, type Sql } from "../database/mod.ts";
import type { Draft, Misaddress, RealmEvent } from "./types.ts";

/** A player who joins is sent the lines of this long before, so that moving loses none. */
const RECENT_SECONDS = 60;
/** Of those, the newest so many. Events that await the player are all sent. */
const MAX_RECENT = 50;

/**
 * How far a channel has read. "After the last id" would lose an event whose commit was slow, so
 * this is Postgres's own list of which transactions had committed.
 */
export interface Cursor {
  readonly snapshot: string;
  /** The reading transaction, if it stored events. It got them at once. */
  readonly ownXact: string | null;
}

export interface Outgoing {
  readonly drafts: readonly Draft[];
  /** The ids of awaited events that have arrived. */
  readonly confirmed: readonly number[];
}

export interface Incoming extends Cursor {
  /** Oldest first. Each comes once, to a caller that passes on each cursor. */
  readonly events: readonly RealmEvent[];
  /** By the key of the draft, which was not stored. */
  readonly misaddressed: Readonly<Record<string, Misaddress>>;
}

/** With no cursor it starts from now. If it throws, call it again with the same arguments. */
export async function exchangeEvents(
  sql: Sql,
  channelId: number,
  cursor: Cursor | undefined,
  { drafts, confirmed }: Outgoing,
): Promise<Incoming> {
  const since = sql`${cursor?.snapshot ?? null}::text::pg_snapshot`;
  // Most exchanges only fetch, and planning is most of their cost.
  const stored = drafts.length > 0 ? storing(sql, drafts) : sql`
    addressed as (select '' as key, '' as problem where false),
    stored as (select * from realm_events where false)`;
  const [incoming] = await sql<Incoming[]>`
    with ${stored}, confirmed as (
      update realm_events set awaited_id = null where id = any (${integers(sql, confirmed)})
    ), fresh as (
      select * from realm_events where live
        and (xact >= pg_snapshot_xmax(${since}) or xact = any (array(select pg_snapshot_xip(${since}))))
        and xact is distinct from ${cursor?.ownXact ?? null}::text::xid8
      union all select * from stored where live
    ), fetched as materialized (
      select id, sender_id as "senderId", awaited_id as "awaitedId", body,
        case when recipients is not null then array(
          select id from unnest(recipients) as recipient (id)
          where (select channel_id from characters where id = recipient.id) = ${channelId}
        ) end as recipients
      from fresh
    )
    select pg_current_snapshot()::text as snapshot,
      (select xact::text from stored limit 1) as own_xact,
      (select coalesce(json_object_agg(key, problem), '{}') from addressed
        where problem is not null) as misaddressed,
      (select coalesce(json_agg(fetched order by id), '[]') from fetched
        where recipients is distinct from '{}') as events`;
  return incoming;
}

/** SQL: the tables `addressed`, of every draft, and `stored`, of the new events. */
function storing(sql: Sql, drafts: readonly Draft[]): Fragment {
  const rows = drafts.map(({ address, ...draft }, turn) => ({ ...draft, ...address, turn }));
  return sql`
    addressed as (
      select d.*, named.id as named_id, named.name,
        case d.to when 'realm' then null when 'characters' then ids
          when 'name' then array["senderId", named.id]
          else array(select character_id from group_members where group_id = own.group_id)
        end as recipients,
        case when d.to in ('party', 'guild') and own.group_id is null then 'no_group'
          when d.to = 'name' and named.id is null then 'no_such_name'
          when not named.online then 'offline'
        end as problem
      from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb) as d (
        turn int, key text, "senderId" int, "to" text, ids int[], "nameKeys" text[], body jsonb,
        live boolean, "keepSeconds" int)
      left join lateral (
        select group_id from group_members where character_id = "senderId" and kind = d.to limit 1
      ) own on true
      left join lateral (
        select id, name, ${isRecentlyOnline(sql)} as online from accounts join characters using (id)
        where name_key = any ("nameKeys") order by name_key <> "nameKeys"[1], id limit 1
      ) named on true
    ), stored as (
      insert into realm_events (key, sender_id, recipients, live, awaited_id, body, expires_at)
      select key, "senderId", recipients, live, named_id,
        body || jsonb_strip_nulls(jsonb_build_object('to', name)),
        now() + make_interval(secs => "keepSeconds")
      from addressed where problem is null order by turn
      on conflict (key) do nothing returning *
    )`;
}

/**
 * What those who have just joined may have missed, up to the cursor: recent lines, and whatever
 * awaits them. Oldest first, with those of them that it is for as its `recipients`.
 */
export async function readRecentEvents(
  sql: Sql,
  characterIds: readonly number[],
  { snapshot, ownXact }: Cursor,
): Promise<(RealmEvent & { ageMs: number })[]> {
  const ids = sql`${integers(sql, characterIds)}::int[]`;
  const isRead = sql`(pg_visible_in_snapshot(xact, ${snapshot}::text::pg_snapshot)
    or xact = ${ownXact}::text::xid8)`;
  return await sql`
    with lines as materialized (
      select id, recipients from realm_events
      where live and at > now() - make_interval(secs => ${RECENT_SECONDS})
        and body ->> 'kind' = 'line' and ${isRead} and (recipients is null or recipients && ${ids})
    ), missed as (
      select line.id, joiner from unnest(${ids}) joiner, lateral (
        select id from lines where recipients is null or joiner = any (recipients)
        order by id desc limit ${MAX_RECENT}) line
      union
      select id, awaited_id from realm_events where awaited_id = any (${ids}) and ${isRead}
    )
    select id, sender_id, awaited_id, body, json_agg(joiner) as recipients,
      1000 * extract(epoch from now() - at)::float8 as age_ms
    from missed join realm_events e using (id) group by id, e.id order by id`;
}
