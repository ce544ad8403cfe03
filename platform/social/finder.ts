/**
 * The group finder. A seeker is a row, so any channel can match any two. A seeker who is put in a
 * party goes on seeking members for it.
 */

import { notice } from "../../shared/protocol/mod.ts";
import { EXPEDITION_LEVEL, PARTY_SIZE } from "../../shared/rules/mod.ts";
import { freshChannels, isRecentlyOnline } from "../characters/leases.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { joinGroup, type Named, type Refusal } from "./groups.ts";

const SEEKING_SECONDS = 10 * 60;
const MAX_LEVELS_APART = 5;
/** In one call. The channels' sweeps make the rest. */
const MAX_MATCHES = 20;

interface Match extends Named {
  readonly hostId: number;
  /** The host's party, with the host. */
  readonly memberIds: readonly number[];
}

/** SQL: an array of this character and the members of its party. */
function partyOf(sql: Sql, character: Fragment): Fragment {
  return sql`array(select ${character} union select character_id from group_members where group_id =
    (select group_id from group_members where character_id = ${character} and kind = 'party'))`;
}

function hasTimeLeft(sql: Sql): Fragment {
  return sql`since > now() - make_interval(secs => ${SEEKING_SECONDS})`;
}

/** Asking again keeps the seeker's place, and the time at which seeking ends. */
export async function startSeeking(sql: Sql, characterId: number): Promise<Refusal> {
  const [asker] = await sql`
    with asker as (
      select id, level < ${EXPEDITION_LEVEL} as is_too_low,
        cardinality(${partyOf(sql, sql`c.id`)}) >= ${PARTY_SIZE} as is_full
      from characters c where id = ${characterId}
    ), added as (
      insert into seekers (character_id) select id from asker where not is_too_low and not is_full
      on conflict do nothing
    )
    select * from asker`;
  if (asker?.isTooLow) return notice("levelTooLow", { number: EXPEDITION_LEVEL });
  if (asker?.isFull) return notice("partyFull");
}

export async function stopSeeking(sql: Sql, characterId: number): Promise<undefined> {
  await sql`delete from seekers where character_id = ${characterId}`;
}

/** For a character and every member of its party. */
export async function stopPartySeeking(sql: Sql, characterId: number): Promise<void> {
  await sql`
    delete from seekers where character_id = any (${partyOf(sql, sql`${characterId}::int`)})`;
}

/**
 * Puts seekers who have no party into parties. Call it after `startSeeking` has committed: of two
 * who ask at the same moment, the later one then sees the other. Callers that overlap choose the
 * same match, and `joinGroup` lets one of them make it.
 */
export async function matchSeekers(sql: Sql): Promise<void> {
  for (let count = 0; count < MAX_MATCHES; count++) {
    const match = await findMatch(sql);
    if (match === undefined) return;
    // A member who has joined since was not compared with the guest's ignore list.
    await joinGroup(sql, match, match.hostId, null, (id) => match.memberIds.includes(id));
  }
}

/** The host who has waited longest among those who can take somebody, and likewise the guest. */
async function findMatch(sql: Sql): Promise<Match | undefined> {
  const [match] = await sql<Match[]>`
    with present as materialized (
      select c.id, since, level, ${partyOf(sql, sql`c.id`)} as party from seekers, lateral (
        select id, level from characters
        where id = character_id and channel_id in (${freshChannels(sql)}) limit 1) c
      where ${hasTimeLeft(sql)}
    )
    select guest.id, (select name from accounts where id = guest.id), host.id as host_id,
      to_json(host.party) as member_ids
    from present host, present guest
    where cardinality(guest.party) = 1 and cardinality(host.party) < ${PARTY_SIZE}
      and guest.id <> host.id and abs(guest.level - host.level) <= ${MAX_LEVELS_APART}
      and not exists (
        select from ignores where character_id = any (host.party || guest.id)
          and ignored_id = any (host.party || guest.id) and guest.id in (character_id, ignored_id))
    order by host.since, host.id, guest.since, guest.id limit 1`;
  return match;
}

/** Ends the seeking of those who have waited too long, are offline, or asked as their party filled. */
export async function dropSeekers(sql: Sql): Promise<void> {
  await sql`
    delete from seekers where character_id = any (array(
      select character_id from seekers s where not ${hasTimeLeft(sql)}
        or not (select ${isRecentlyOnline(sql)} from characters where id = s.character_id)
        or cardinality(${partyOf(sql, sql`s.character_id`)}) >= ${PARTY_SIZE}
      for update skip locked))`;
}
