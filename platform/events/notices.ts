import type { NoticeCode } from "../../shared/protocol/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";

export interface News {
  readonly recipients: readonly number[];
  readonly code: NoticeCode;
  readonly name: string;
}

/** SQL: publishes notices if the table `cause` has a row, so that they commit with what they tell. */
export function publishingNews(sql: Sql, cause: string, news: readonly News[]): Fragment {
  const rows = news.map(({ recipients, code, name }) => (
    { recipients, body: { kind: "notice", code, name } }
  ));
  return sql`
    insert into realm_events (recipients, body)
    select * from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as news (recipients int[], body jsonb)
    where exists (select from ${sql(cause)})`;
}

/** The player gets it now, or on logging in within 30 days. */
export async function leaveNotice(
  sql: Sql,
  characterId: number,
  code: NoticeCode,
  name: string,
): Promise<void> {
  await sql`
    insert into realm_events (recipients, awaited_id, body, expires_at)
    values (array[${characterId}::int], ${characterId},
      ${JSON.stringify({ kind: "notice", code, name })}::text::jsonb, now() + interval '30 days')`;
}
