import type { Sql } from "../database/mod.ts";

export interface Ignored {
  readonly id: number;
  readonly name: string;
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
