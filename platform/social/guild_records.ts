/** Guilds as the site and the operator see them, from outside the world. */

import type { Faction } from "../../shared/entity.ts";
import type { Rank } from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { tagKeyOf } from "./guilds.ts";
import { rankColumn } from "./profiles.ts";

export interface GuildSummary {
  readonly id: number;
  readonly name: string;
  readonly tag: string;
  readonly faction: Faction;
  readonly createdAt: Date;
  readonly memberCount: number;
}

export interface GuildMember {
  readonly id: number;
  readonly name: string;
  readonly level: number;
  readonly rank: Rank;
}

/** Newest first. With `beforeId`, those that are older than that guild. */
export async function listGuilds(
  sql: Sql,
  limit: number,
  beforeId?: number,
): Promise<GuildSummary[]> {
  const isOlder = beforeId === undefined ? sql`true` : sql`id < ${beforeId}`;
  return [
    ...await sql<GuildSummary[]>`${summaries(sql)}
      where kind = 'guild' and ${isOlder} order by id desc limit ${limit}`,
  ];
}

/** By tag, however that is typed. */
export async function findGuild(sql: Sql, tag: string): Promise<GuildSummary | undefined> {
  const key = tagKeyOf(tag);
  if (key === undefined) return undefined;
  const [guild] = await sql<GuildSummary[]>`${summaries(sql)} where tag_key = ${key}`;
  return guild;
}

/** By rank and then by level, without banned accounts. */
export async function listGuildMembers(sql: Sql, guildId: number): Promise<GuildMember[]> {
  // A lateral query with a limit is always looked up by key, whatever the planner's statistics.
  return [
    ...await sql<GuildMember[]>`
      select character_id as id, member.name, level, ${rankColumn(sql)}
      from groups join group_members on group_id = groups.id, lateral (
        select name, level from characters join accounts using (id)
        where id = character_id and not coalesce(banned_until > now(), false) limit 1
      ) member
      where groups.id = ${guildId}
      order by character_id = leader_id desc, officer desc, level desc, character_id`,
  ];
}

/** Its members and invitations go with it, and triggers tell their channels. False if it is gone. */
export async function disbandGuild(sql: Sql, guildId: number): Promise<boolean> {
  const { count } = await sql`delete from groups where id = ${guildId} and kind = 'guild'`;
  return count > 0;
}

function summaries(sql: Sql): Fragment {
  return sql`
    select id, name, tag, faction, created_at,
      (select count(*) from group_members where group_id = id) as member_count
    from groups`;
}
