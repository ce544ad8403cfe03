/** What operators did, and when. */

import type { Sql } from "../database/mod.ts";

export interface AuditEntry {
  readonly id: number;
  readonly at: Date;
  readonly operator: string;
  readonly action: string;
  readonly details: Readonly<Record<string, unknown>>;
}

/** Call it in the transaction that makes the change. Gives the entry's id. */
export async function recordAction(
  sql: Sql,
  operator: string,
  action: string,
  details: object,
  { actorId, subjectId }: { actorId?: number; subjectId?: number } = {},
): Promise<number> {
  const [{ id }] = await sql`
    insert into audit_log (operator, action, details, actor_id, subject_id)
    values (${operator}, ${action}, ${JSON.stringify(details)}::text::jsonb,
      ${actorId ?? null}, ${subjectId ?? null}) returning id`;
  return id;
}

/** Adds what became known afterwards, such as a channel's answer. */
export async function amendAction(sql: Sql, id: number, details: object): Promise<void> {
  await sql`
    update audit_log set details = details || ${JSON.stringify(details)}::text::jsonb
    where id = ${id}`;
}

/** Newest first. */
export async function listActions(sql: Sql, limit: number): Promise<AuditEntry[]> {
  return [...await sql<AuditEntry[]>`select * from audit_log order by id desc limit ${limit}`];
}
