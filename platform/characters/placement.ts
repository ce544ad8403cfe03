import type { Faction } from "../../shared/entity.ts";
import type { Sql } from "../database/mod.ts";
import { freshChannels } from "./leases.ts";

export interface Placement {
  readonly id: number;
  readonly faction: Faction;
  readonly level: number;
  readonly experience: number;
  readonly x: number;
  readonly z: number;
}

/** Sets where bots will enter a zone, on which side and at what level. It passes over people, and live bots. */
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
    where characters.id = wanted.id and is_bot
      and (channel_id is null or channel_id not in (${freshChannels(sql)}))`;
  return rows.count;
}
