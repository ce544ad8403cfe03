import type { Sql } from "../database/mod.ts";

export interface Ignored {
  readonly id: number;
  readonly name: string;
}

/** Whom a character ignores, and whether it is muted: what a channel needs when it joins. */
export async function readStanding(
  sql: Sql,
  characterId: number,
): Promise<{ ignored: Ignored[]; muted: boolean }> {
  const [row] = await sql`
    select
      exists (select from accounts where id = ${characterId} and muted_until > now()) as muted,
      (select coalesce(json_agg(json_build_object('id', id, 'name', name)), '[]')
        from ignores join accounts on id = ignored_id where character_id = ${characterId})
      as ignored`;
  return { ignored: row.ignored, muted: row.muted };
}

export async function setIgnored(
  sql: Sql,
  characterId: number,
  ignoredId: number,
  on: boolean,
): Promise<void> {
  await (on
    ? sql`insert into ignores values (${characterId}, ${ignoredId}) on conflict do nothing`
    : sql`delete from ignores where character_id = ${characterId} and ignored_id = ${ignoredId}`);
}
