/** All that a channel knows of its players' relations with others, read for many at once. */

import type { GroupKind, InvitationKind, Rank, Role, Title } from "../../shared/rules/mod.ts";
import { type Fragment, integers, type Sql } from "../database/mod.ts";
import { titlesOf } from "../seasons/titles.ts";
import type { Ignored } from "./ignores.ts";
import { type Listing, listingColumns } from "./people.ts";

/** A player sees the newest so many invitations of each kind. Older ones show as those go. */
const MAX_RECEIVED = 20;

export interface Roster {
  readonly id: number;
  /** These three are empty for a party. */
  readonly name: string;
  readonly tag: string;
  readonly notice: string;
  /** In the order in which they joined. */
  readonly members: readonly (Listing & { readonly rank: Rank })[];
}

interface Invitation {
  readonly kind: InvitationKind;
  /** The other player's. */
  readonly name: string;
}

export interface Profile extends Readonly<Partial<Record<GroupKind, Roster>>> {
  readonly role: Role;
  /** `secondsLeft` is null for a mute with no end. */
  readonly mute: {
    readonly until: string;
    readonly secondsLeft: number | null;
    readonly reason: string;
  } | null;
  /** The latest. */
  readonly title: Title | null;
  /** Whether the group finder is looking for players for this one. */
  readonly seeking: boolean;
  readonly ignored: readonly Ignored[];
  readonly friends: readonly Listing[];
  /** Oldest first, and none from those who are ignored. */
  readonly received: readonly (Invitation & { readonly guild: string })[];
  readonly sent: readonly Invitation[];
}

interface Row extends Omit<Profile, GroupKind> {
  readonly id: number;
  readonly groupIds: Partial<Record<GroupKind, number>>;
}

/** SQL: the rank of the row of `group_members` in its row of `groups`. */
export function rankColumn(sql: Sql): Fragment {
  return sql`case when character_id = leader_id then 'leader'
    when officer then 'officer' else 'member' end as rank`;
}

/** By character, one for each id. Members of the same group share its roster. */
export async function readProfiles(
  sql: Sql,
  characterIds: readonly number[],
): Promise<Map<number, Profile>> {
  const rows = (select: Fragment): Fragment =>
    sql`array_to_json(array(select r from (${select}) r))`;
  // A lateral query with a limit is always looked up by key, whatever the planner's statistics.
  const listing = (id: string): Fragment =>
    sql`lateral (select ${listingColumns(sql)} from characters join accounts using (id)
      where id = ${sql(id)} limit 1) listing`;
  const nameOf = (id: string): Fragment => sql`(select name from accounts where id = ${sql(id)})`;

  const ignored = sql`
    select ignored_id as id, ${nameOf("ignored_id")} from ignores where character_id = asked.id`;
  const friends = sql`
    select listing.* from friendships, ${listing("friend_id")}
    where character_id = asked.id order by friend_id`;
  const received = sql`
    select kind, ${
    nameOf("from_id")
  }, coalesce((select name from groups where id = guild_id), '') as guild
    from (
      select *, row_number() over (partition by kind order by expires_at desc) as place
      from invitations where to_id = asked.id and expires_at > now() and not exists (
        select from ignores where (character_id, ignored_id) = (to_id, from_id))
    ) open where place <= ${MAX_RECEIVED} order by kind, expires_at`;
  const sent = sql`
    select kind, ${nameOf("to_id")} from invitations
    where from_id = asked.id and expires_at > now() order by kind, expires_at`;
  const members = sql`
    select listing.*, ${rankColumn(sql)} from group_members, ${listing("character_id")}
    where group_id = g.id order by joined_at, character_id`;
  const ids = integers(sql, characterIds);
  const profiles = sql`
    select id, ${rows(ignored)} as ignored, ${rows(friends)} as friends,
      ${rows(received)} as received, ${rows(sent)} as sent,
      coalesce((select role from accounts where id = asked.id), 'player') as role,
      (select json_build_object('until', muted_until, 'reason', coalesce(mute_reason, ''),
          'secondsLeft', extract(epoch from nullif(muted_until, 'infinity') - now()))
        from accounts where id = asked.id and muted_until > now()) as mute,
      (select to_json(t) from (${titlesOf(sql, sql`asked.id`)} limit 1) t) as title,
      coalesce((select true from seekers where character_id = asked.id), false) as seeking,
      (select coalesce(json_object_agg(kind, group_id), '{}') from group_members
        where character_id = asked.id) as "groupIds"
    from unnest(${ids}) as asked (id)`;
  const rosters = sql`
    select id, coalesce(name, '') as name, coalesce(tag, '') as tag, notice, ${
    rows(members)
  } as members
    from groups g
    where id = any (array(select group_id from group_members where character_id = any (${ids})))`;

  const [found] = await sql<{ profiles: Row[]; rosters: Roster[] }[]>`
    select ${rows(profiles)} as profiles, ${rows(rosters)} as rosters`;
  const byId = new Map<number | undefined, Roster>(found.rosters.map((one) => [one.id, one]));
  return new Map(
    found.profiles.map((
      { id, groupIds: { party, guild }, ...profile },
    ) => [id, { ...profile, party: byId.get(party), guild: byId.get(guild) }]),
  );
}
