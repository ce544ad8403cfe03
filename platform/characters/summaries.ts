/** Making characters, and reading them from outside the world. */

import type { Faction } from "../../shared/entity.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { freshChannels } from "./leases.ts";
import { STORED_STATE, type StoredStack, type StoredState } from "./records.ts";

export interface CharacterSummary {
  readonly id: number;
  readonly name: string;
  readonly faction: Faction;
  readonly level: number;
  readonly experience: number;
  readonly zone: ZoneKey;
  /** Null while offline. */
  readonly channelId: number | null;
  readonly guild: { readonly name: string; readonly tag: string } | null;
}

/** Call it in the transaction that makes the account. The simulation gives the starter kit. */
export async function createCharacter(
  sql: Sql,
  accountId: number,
  faction: Faction,
  look = 0,
): Promise<void> {
  const state = JSON.stringify(look === 0 ? {} : { look });
  await sql`
    insert into characters (id, faction, state)
    values (${accountId}, ${faction}, ${state}::text::jsonb)`;
}

export async function readCharacterSummary(
  sql: Sql,
  characterId: number,
): Promise<CharacterSummary | undefined> {
  const [row] = await sql<CharacterSummary[]>`${summaries(sql)} where c.id = ${characterId}`;
  return row;
}

/** The most experienced characters, without bots or banned accounts. */
export async function leaderboard(sql: Sql, limit: number): Promise<CharacterSummary[]> {
  return [
    ...await sql<CharacterSummary[]>`${summaries(sql)}
      where (select not is_bot and not coalesce(banned_until > now(), false)
        from accounts where id = c.id)
      order by level desc, experience desc, c.id limit ${limit}`,
  ];
}

/** Who is in a live channel, by name. */
export async function listOnline(sql: Sql, limit: number): Promise<CharacterSummary[]> {
  return [
    ...await sql<CharacterSummary[]>`${summaries(sql)}
      where channel_id = any (array(${freshChannels(sql)}))
      order by (select (is_bot, name_key) from accounts where id = c.id) limit ${limit}`,
  ];
}

export async function readHoldings(sql: Sql, characterId: number): Promise<StoredStack[]> {
  return [
    ...await sql<StoredStack[]>`
      select item, refine, count from holdings
      where character_id = ${characterId} order by item, refine`,
  ];
}

/** Accounts are read by subqueries, for with a join the planner may choose to read them all. */
function summaries(sql: Sql): ReturnType<Sql["unsafe"]> {
  return sql`
    select id, (select name from accounts where id = c.id), faction, level, experience, zone,
      case when channel_id in (${freshChannels(sql)}) then channel_id end as channel_id,
      ${guildOf(sql, "c.id")} as guild
    from characters c`;
}

/** SQL: the name and tag of the guild of the character in this column, or null. */
export function guildOf(sql: Sql, column: string): Fragment {
  return sql`(select json_build_object('name', name, 'tag', tag) from groups where id =
    (select group_id from group_members where character_id = ${sql(column)} and kind = 'guild'))`;
}

/** As last saved. Null for the village. */
export async function readPosition(sql: Sql, id: number): Promise<StoredState["position"]> {
  const [row] = await sql`select state from characters where id = ${id}`;
  return STORED_STATE.parse(row?.state).position;
}
