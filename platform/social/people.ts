import type { ZoneKey } from "../../shared/terrain/types.ts";
import { checkName, nameKeys } from "../accounts/names.ts";
import { freshChannels } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";

export interface Person {
  readonly id: number;
  readonly name: string;
  /** Null while offline. */
  readonly channelId: number | null;
}

export interface Who {
  readonly total: number;
  readonly players: {
    name: string;
    level: number;
    faction: number;
    channel: number;
    zone: ZoneKey;
  }[];
}

/** By name, however that is typed. */
export async function findPerson(sql: Sql, name: string): Promise<Person | undefined> {
  if (checkName(name) !== undefined) return undefined;
  const keys = nameKeys(name);
  const [person] = await sql<Person[]>`
    select a.id, name, live.id as channel_id from accounts a join characters c using (id)
    left join (${freshChannels(sql)}) live on live.id = c.channel_id
    where name_key in ${sql(keys)} order by name_key <> ${keys[0]}, a.id limit 1`;
  return person;
}

/** Who is online in the whole realm: people before bots, then by name. */
export async function readWho(sql: Sql, limit: number): Promise<Who> {
  const rows = await sql`
    select name, level, faction, channel_id, zone, count(*) over () as total
    from characters join accounts using (id) where channel_id in (${freshChannels(sql)})
    order by is_bot, name_key limit ${limit}`;
  return {
    total: rows[0]?.total ?? 0,
    players: rows.map(({ name, level, faction, channelId: channel, zone }) => (
      { name, level, faction, channel, zone }
    )),
  };
}
