/** Changes to a character that is in no channel. Each ends any stale lease in the same statement. */

import type { Faction } from "../../shared/entity.ts";
import { levelStart } from "../../shared/rules/mod.ts";
import type { Sql } from "../database/mod.ts";
import { freshChannels } from "./leases.ts";
import type { StoredStack } from "./records.ts";

/** SQL: whether no live channel holds the character. */
function isOffline(sql: Sql): ReturnType<Sql["unsafe"]> {
  return sql`(channel_id is null or channel_id not in (${freshChannels(sql)}))`;
}

/** Adds to the holdings. False, with nothing changed, if the character is live or is gone. */
export async function giveOffline(
  sql: Sql,
  characterId: number,
  { item, refine, count }: StoredStack,
): Promise<boolean> {
  const rows = await sql`
    with fenced as (
      update characters set channel_id = null, epoch = epoch + 1, revision = revision + 1
      where id = ${characterId} and ${isOffline(sql)}
      returning id
    ), booked as (
      insert into ledger (character_id, reason, item, refine, count)
      select id, 'gift', ${item}, ${refine}, ${count} from fenced
    )
    insert into holdings (character_id, item, refine, count)
    select id, ${item}, ${refine}, ${count} from fenced
    on conflict (character_id, item, refine) do update set count = holdings.count + excluded.count
    returning character_id`;
  return rows.length > 0;
}

/** Moves the saved position to the village. False if the character is live or is gone. */
export async function unstickOffline(sql: Sql, characterId: number): Promise<boolean> {
  const rows = await sql`
    update characters set state = state - 'position',
      channel_id = null, epoch = epoch + 1, revision = revision + 1
    where id = ${characterId} and ${isOffline(sql)}
    returning id`;
  return rows.length > 0;
}

/** Puts a character at the start of a level, with full health. False if it is live or is gone. */
export async function setLevelOffline(
  sql: Sql,
  characterId: number,
  level: number,
): Promise<boolean> {
  const rows = await sql`
    update characters set level = ${level}, experience = ${levelStart(level)},
      state = state - 'hp' - 'mana', channel_id = null, epoch = epoch + 1, revision = revision + 1
    where id = ${characterId} and ${isOffline(sql)}
    returning id`;
  return rows.length > 0;
}

export interface Placement {
  readonly id: number;
  readonly faction: Faction;
  readonly level: number;
  readonly experience: number;
  readonly x: number;
  readonly z: number;
}

/** Sets the zone, position, faction and level of bots. Skips people, and bots that are online. */
export async function placeBots(
  sql: Sql,
  zone: string,
  placements: readonly Placement[],
): Promise<number> {
  const rows = await sql`
    update characters set zone = ${zone}, faction = wanted.faction,
      level = wanted.level, experience = wanted.experience,
      state = jsonb_build_object('position', jsonb_build_object('x', wanted.x, 'z', wanted.z)),
      channel_id = null, epoch = epoch + 1, revision = revision + 1
    from jsonb_to_recordset(${sql.json(placements.map((placement) => ({ ...placement })))})
      as wanted (id integer, faction smallint, level integer, experience integer, x float8, z float8)
      join accounts using (id)
    where characters.id = wanted.id and is_bot and ${isOffline(sql)}`;
  return rows.count;
}
