/** Making characters, and reading them from outside the world. */

import type { Faction } from "../../shared/entity.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Sql } from "../database/mod.ts";
import { freshChannels } from "./leases.ts";
import type { StoredStack } from "./records.ts";

export interface CharacterSummary {
  readonly id: number;
  readonly name: string;
  readonly faction: Faction;
  readonly level: number;
  readonly experience: number;
  readonly zone: ZoneKey;
  /** Null while offline. */
  readonly channelId: number | null;
}

/** Call it in the transaction that makes the account. The simulation gives the starter kit. */
export async function createCharacter(
  sql: Sql,
  accountId: number,
  faction: Faction,
): Promise<void> {
  await sql`insert into characters (id, faction) values (${accountId}, ${faction})`;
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
      where not a.is_bot and not coalesce(a.banned_until > now(), false)
      order by level desc, experience desc, c.id limit ${limit}`,
  ];
}

/** Who is in a live channel, by name. */
export async function listOnline(sql: Sql, limit: number): Promise<CharacterSummary[]> {
  return [
    ...await sql<CharacterSummary[]>`${summaries(sql)}
      where live.id is not null order by a.is_bot, a.name_key limit ${limit}`,
  ];
}

export async function readHoldings(sql: Sql, characterId: number): Promise<StoredStack[]> {
  return [
    ...await sql<StoredStack[]>`
      select item, refine, count from holdings
      where character_id = ${characterId} order by item, refine`,
  ];
}

function summaries(sql: Sql): ReturnType<Sql["unsafe"]> {
  return sql`
    select c.id, a.name, faction, level, experience, zone, live.id as channel_id
    from characters c join accounts a using (id)
    left join (${freshChannels(sql)}) live on live.id = c.channel_id`;
}
