import { batched } from "../batcher.ts";
import type { Sql } from "../database/mod.ts";

export interface Ignored {
  readonly id: number;
  readonly name: string;
}

interface ChatSettings {
  ignored: Ignored[];
  muted: boolean;
}

/** Whom a character ignores, and whether it is muted: what a channel needs when it joins. */
export const readChatSettings: (sql: Sql, characterId: number) => Promise<ChatSettings> = batched(
  readAllChatSettings,
  { maxBatch: 200, maxWaiting: 8000, maxWaitMs: 30_000 },
);

function readAllChatSettings(sql: Sql, characterIds: number[]): Promise<ChatSettings[]> {
  return sql<ChatSettings[]>`
    select
      coalesce((select muted_until > now() from accounts where id = asked.id::int), false) as muted,
      (select coalesce(json_agg(json_build_object('id', id, 'name', name)), '[]')
        from ignores join accounts on id = ignored_id where character_id = asked.id::int)
      as ignored
    from jsonb_array_elements_text(${JSON.stringify(characterIds)}::text::jsonb)
      with ordinality as asked (id, turn)
    order by turn`;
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
