/**
 * The site's half of joining. Requests are decided in batches of two statements: one reads the
 * seats and the queue, and one writes tickets and places on condition that the seats are still free.
 * No lock is held between the two, so any number of sites can do this at once.
 */

import { BUILT_IN_ZONES, HOME_ZONE } from "../../shared/content/zones.ts";
import { type Source, storingSources } from "../accounts/sources.ts";
import { batched, BusyError } from "../batcher.ts";
import { freshChannels } from "../characters/mod.ts";
import type { Database, Sql } from "../database/mod.ts";
import { sha256 } from "../secrets.ts";
import { publicUrl, QUEUE_ACTIVE_SECONDS } from "./directory.ts";
import {
  type JoinRefusal,
  type Plan,
  planSeats,
  type SeatingSnapshot,
  type SeatRequest,
} from "./seating.ts";
import { newTicket, TICKET_SECONDS } from "./tickets.ts";

export interface JoinRequest extends SeatRequest {
  /** The host name by which the player reached the site. */
  readonly hostname: string;
  /** The cookie of the session that asks. The game lasts no longer than that session. */
  readonly sessionToken?: string;
  /** Recorded with the ticket. */
  readonly sources?: readonly Source[];
}

export type JoinAnswer =
  | {
    readonly url: string;
    readonly ticket: string;
    /** The hash of the channel's packs, if it has any. */
    readonly content?: string;
    /** The character's last channel stopped without its final save. */
    readonly unsaved?: true;
  }
  | { readonly position: number }
  | { readonly error: JoinRefusal };

/** Long enough for a hidden tab, whose timers may fire only once a minute, to keep its place. */
const PLACE_KEPT_SECONDS = 120;

/** So long after its last save, a party whose channel died waits for one with room for all. */
const PARTY_WAIT_SECONDS = 30;

/** How often a request is decided while other sites keep taking the seat that it was given. */
const MAX_ROUNDS = 3;

/**
 * A queued player asks again every second or two, and keeps their place by doing so. A request
 * that gets no turn at the database in time, or before `signal`, is answered as queued too.
 */
export async function requestJoin(
  database: Database,
  request: JoinRequest,
  signal?: AbortSignal,
): Promise<JoinAnswer> {
  try {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const answer = await decide(database, request, signal);
      if (answer !== "raced") return answer;
    }
    return { position: 1 };
  } catch (error) {
    if (error instanceof BusyError) return { position: error.waiting + 1 };
    throw error;
  }
}

const decide = batched(decideAll, {
  maxBatch: 250,
  maxWaiting: 2000,
  maxWaitMs: 2000,
  keyOf: ({ characterId }) => characterId,
});

async function decideAll(sql: Sql, requests: JoinRequest[]): Promise<(JoinAnswer | "raced")[]> {
  const plan = planSeats(await readSnapshot(sql, requests), requests);
  const tickets = await writePlan(sql, plan, requests);
  return requests.map(({ characterId, hostname }) => {
    const decision = plan.decisions.get(characterId)!;
    if (!("channel" in decision)) return decision;
    const ticket = tickets.get(characterId);
    if (ticket === undefined) return "raced";
    const url = publicUrl(decision.channel, hostname);
    const { content } = decision.channel;
    return { url, ticket, ...content && { content }, ...decision.unsaved && { unsaved: true } };
  });
}

const BUILT_IN_ISLANDS = JSON.stringify(BUILT_IN_ZONES.map(({ key }) => key));

/**
 * Also deletes expired places and tickets, which keeps both tables small, and brings home a
 * character whose island has gone with its pack.
 */
async function readSnapshot(sql: Sql, requests: readonly JoinRequest[]): Promise<SeatingSnapshot> {
  const ids = JSON.stringify(requests.map(({ characterId }) => characterId));
  const keptSince = sql`now() - make_interval(secs => ${PLACE_KEPT_SECONDS})`;
  const [snapshot] = await sql<SeatingSnapshot[]>`
    with lapsed as (
      delete from join_queue where character_id in (
        select character_id from join_queue where asked_at <= ${keptSince} for update skip locked)
    ), expired as (
      delete from tickets where character_id in (
        select character_id from tickets where expires_at <= now() for update skip locked)
    ), stranded as (
      update characters set zone = ${HOME_ZONE}, state = state - 'position',
        channel_id = null, epoch = epoch + 1, revision = revision + 1
      where id in (
        select c.id from jsonb_array_elements_text(${ids}::text::jsonb) as asked (id)
        join characters c on c.id = asked.id::int
        where not (${BUILT_IN_ISLANDS}::text::jsonb || (select islands from realm)) ? zone
          and (channel_id is null or channel_id not in (${freshChannels(sql)}))
        for no key update of c skip locked)
      returning id, zone
    ), requesters as (
      select c.id, coalesce(stranded.zone, c.zone) as zone, c.channel_id as holder, t.channel_id as "ticketFor",
        coalesce(c.channel_id not in (${freshChannels(sql)}), false) as unsaved,
        coalesce(c.saved_at > now() - make_interval(secs => ${PARTY_WAIT_SECONDS}), false)
          as "savedLately",
        coalesce(a.banned_until > now(), false) as banned,
        array(
          select json_build_object('id', mate.id, 'channelId', coalesce(
            (select channel_id from tickets where character_id = mate.id and expires_at > now()),
            (select channel_id from characters where id = mate.id)))
          from (
            select character_id as id from group_members where character_id <> c.id and group_id =
              (select group_id from group_members where character_id = c.id and kind = 'party')
            order by joined_at, character_id
          ) mate
        ) as party
      from jsonb_array_elements_text(${ids}::text::jsonb) as asked (id)
      join characters c on c.id = asked.id::int
      join accounts a on a.id = c.id
      left join stranded on stranded.id = c.id
      left join tickets t on t.character_id = c.id and t.expires_at > now()
    ), live as (
      select id, zone, protocol_version as version, url, port, state, capacity, content,
        retire is not null as retiring, coalesce(issued, 0) as issued,
        greatest(players, leases_taken - leases_ended) + coalesce(unused, 0) as taken
      from channels
      left join ticket_counts on channel_id = id
      left join (
        select channel_id as id, count(*) as unused from tickets where expires_at > now() group by 1
      ) unused using (id)
      where id in (${freshChannels(sql)}) and state in ('open', 'full')
    ), queue as (
      select character_id as id, zone, channel_id as "channelId" from join_queue
      where asked_at > now() - make_interval(secs => ${QUEUE_ACTIVE_SECONDS})
        or asked_at > ${keptSince} and character_id in (select id from requesters)
      order by place
    )
    select exists (select from realm where maintenance_at <= now()) as maintenance,
      (select coalesce(json_agg(requesters), '[]') from requesters) as requesters,
      (select coalesce(json_agg(live), '[]') from live) as channels,
      (select coalesce(json_agg(queue), '[]') from queue) as queue`;
  return snapshot;
}

/**
 * Gives the tickets that were stored, by character. A channel's are all stored, or none if others
 * have taken its room since it was read. Whoever gets no ticket gets a place in the queue.
 */
async function writePlan(
  sql: Sql,
  { entries, ceilings }: Plan,
  requests: readonly JoinRequest[],
): Promise<Map<number, string>> {
  if (entries.length === 0) return new Map();
  const tickets = new Map(
    entries.flatMap(({ id, seat, held }) => seat === undefined || held ? [] : [[id, newTicket()]]),
  );
  const sessions = new Map(
    requests.map((
      { characterId, sessionToken },
    ) => [characterId, sessionToken && sha256(sessionToken)]),
  );
  const rows = entries.map((entry, turn) => ({
    ...entry,
    turn,
    hash: tickets.get(entry.id)?.hash,
    session: sessions.get(entry.id),
  }));
  const sightings = requests.flatMap(({ characterId: accountId, sources }) =>
    sources && tickets.has(accountId) ? [{ accountId, sources }] : []
  );
  // The lock on the account keeps out its deletion, and its requests at other sites. With that, and
  // the counts taken in order, two of these statements can't deadlock.
  const stored = await sql<{ characterId: number }[]>`
    with entries as (
      select entry.* from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
        as entry (turn int, id int, zone text, wanted int, seat int, held boolean, hash text,
          session text)
      join accounts using (id) for no key update of accounts skip locked
    ), granted as (
      insert into ticket_counts (channel_id, issued)
      select seat, count(*) from entries where seat is not null group by seat order by seat
      on conflict (channel_id) do update set issued = ticket_counts.issued + excluded.issued
      where ticket_counts.issued + excluded.issued
        <= (${JSON.stringify(ceilings)}::text::jsonb ->> excluded.channel_id::text)::bigint
      returning channel_id
    ), seated as (
      insert into tickets (character_id, channel_id, hash, session_hash, expires_at)
      select id, seat, hash, session, now() + make_interval(secs => ${TICKET_SECONDS})
      from entries where seat in (select channel_id from granted)
      on conflict (character_id) do update
      set channel_id = excluded.channel_id, hash = excluded.hash, expires_at = excluded.expires_at,
        session_hash = excluded.session_hash
      returning character_id
    ), sighted as (
      ${storingSources(sql, sightings, sql`select character_id from seated`)}
    ), dequeued as (
      delete from join_queue where character_id in (select character_id from seated)
    ), queued as (
      insert into join_queue (character_id, zone, channel_id)
      select id, zone, wanted from entries
      where held is null and id not in (select character_id from seated)
      order by turn
      on conflict (character_id) do update
      set zone = excluded.zone, channel_id = excluded.channel_id, asked_at = now()
    )
    select id as character_id from entries
    where held is null and id in (select character_id from seated)`;
  return new Map(stored.map(({ characterId }) => [characterId, tickets.get(characterId)!.ticket]));
}
