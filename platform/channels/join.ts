/** The web tier's half of joining: a ticket, a place in the queue, or the reason for neither. */

import { PROTOCOL_VERSION } from "../../shared/constants.ts";
import { freshChannels } from "../characters/mod.ts";
import { type Database, type Sql, transaction } from "../database/mod.ts";
import { publicUrl, QUEUE_ACTIVE_SECONDS } from "./directory.ts";
import { type Candidate, chooseSeat, type Waiting } from "./seating.ts";
import { issueTicket } from "./tickets.ts";

export interface JoinRequest {
  readonly characterId: number;
  /** The host name by which the player reached the site. */
  readonly hostname: string;
  /** By default, the best channel of the character's zone. */
  readonly channel?: number;
  /** The protocol that the client speaks. By default, this program's. */
  readonly version?: number;
}

export type JoinRefusal =
  | "no_character"
  | "banned"
  | "maintenance"
  /** The zone has no live channel at the moment. Asking again may work. */
  | "no_channel"
  /** The channel asked for is gone or is closing. */
  | "unknown_channel"
  /** The channel asked for is on another island. */
  | "wrong_zone"
  | "wrong_version";

export type JoinAnswer =
  | { readonly url: string; readonly ticket: string }
  | { readonly position: number }
  | { readonly error: JoinRefusal };

interface LiveChannel extends Candidate {
  readonly zone: string;
  readonly version: number;
  readonly url: string | null;
  readonly port: number;
}

interface Situation {
  readonly zone: string;
  readonly banned: boolean;
  readonly maintenance: boolean;
  /** The channel that still holds the character's lease. */
  readonly holder: number | null;
  readonly channels: readonly LiveChannel[];
  readonly ahead: readonly Waiting[];
}

/** "join" in ASCII. */
const LOCK_KEY = 0x6a6f696e;

/** A place outlasts a hidden tab, whose timers may fire only once a minute. */
const PLACE_KEPT_SECONDS = 120;

/** A queued player asks again every second or two, and keeps their place by doing so. */
export function requestJoin(database: Database, request: JoinRequest): Promise<JoinAnswer> {
  return transaction(database, async (sql): Promise<JoinAnswer> => {
    // One at a time, or two requests could both be given the last seat.
    await sql`select pg_advisory_xact_lock(${LOCK_KEY})`;
    const situation = await readSituation(sql, request.characterId);
    if (situation === undefined) return { error: "no_character" };
    const candidates = candidatesFor(request, situation);
    if (typeof candidates === "string") return { error: candidates };
    if (candidates.length === 0) {
      // The queue is how the supervisor learns that the zone is wanted.
      await enqueue(sql, request, situation.zone);
      return { error: "no_channel" };
    }

    // Someone who comes back before their old connection is closed still has their seat.
    const own = candidates.find(({ id }) => id === situation.holder);
    const seat = own !== undefined && own.id === (request.channel ?? own.id)
      ? { channelId: own.id }
      : chooseSeat(candidates, situation.ahead, request.channel);
    if ("position" in seat) {
      await enqueue(sql, request, situation.zone);
      return seat;
    }
    const channel = candidates.find(({ id }) => id === seat.channelId)!;
    const ticket = await issueTicket(sql, request.characterId, channel.id);
    return { url: publicUrl(channel, request.hostname), ticket };
  });
}

function candidatesFor(request: JoinRequest, situation: Situation): LiveChannel[] | JoinRefusal {
  if (situation.banned) return "banned";
  if (situation.maintenance) return "maintenance";
  const version = request.version ?? PROTOCOL_VERSION;
  if (request.channel !== undefined) {
    const wanted = situation.channels.find(({ id }) => id === request.channel);
    if (wanted === undefined) return "unknown_channel";
    if (wanted.zone !== situation.zone) return "wrong_zone";
    if (wanted.version !== version) return "wrong_version";
  }
  const inZone = situation.channels.filter(({ zone }) => zone === situation.zone);
  const speaking = inZone.filter((channel) => channel.version === version);
  // A current client facing only older channels is early, not wrong: theirs are on the way.
  return speaking.length === 0 && version !== PROTOCOL_VERSION ? "wrong_version" : speaking;
}

async function readSituation(sql: Sql, characterId: number): Promise<Situation | undefined> {
  const [situation] = await sql<Situation[]>`
    select me.zone, me.channel_id as holder, coalesce(a.banned_until > now(), false) as banned,
      exists (select from realm where maintenance_at <= now()) as maintenance,
      (select coalesce(json_agg(live), '[]') from (
        select id, zone, protocol_version as version, url, port, state, capacity,
          retire is not null as retiring,
          greatest(players, (select count(*) from characters where channel_id = ch.id))
          + (select count(*) from tickets
             where channel_id = ch.id and expires_at > now() and character_id <> me.id) as taken
        from channels ch where id in (${freshChannels(sql)}) and state in ('open', 'full')
      ) live) as channels,
      (select coalesce(json_agg(line), '[]') from (
        select channel_id as "channelId", count(*) as length from join_queue q
        where zone = me.zone and asked_at > now() - make_interval(secs => ${QUEUE_ACTIVE_SECONDS})
          and place < all (
            select place from join_queue where character_id = me.id
              and asked_at > now() - make_interval(secs => ${PLACE_KEPT_SECONDS}))
        group by channel_id
      ) line) as ahead
    from characters me join accounts a using (id) where id = ${characterId}`;
  return situation;
}

async function enqueue(sql: Sql, request: JoinRequest, zone: string): Promise<void> {
  await sql`
    delete from join_queue where asked_at <= now() - make_interval(secs => ${PLACE_KEPT_SECONDS})`;
  await sql`
    insert into join_queue (character_id, zone, channel_id)
    values (${request.characterId}, ${zone}, ${request.channel ?? null})
    on conflict (character_id) do update
    set zone = excluded.zone, channel_id = excluded.channel_id, asked_at = now()`;
}
