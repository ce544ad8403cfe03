/**
 * Recovery codes, which replace a lost password once. A code is made by the page that shows it, so
 * that it is never stored in the clear, and a form that is sent twice shows the code that holds.
 */

import type { Sql } from "../database/mod.ts";
import { sha256 } from "../secrets.ts";
import { normaliseCode, randomCode } from "./codes.ts";

/** 100 bits, so a fast hash is enough. */
const CODE_GROUPS = 5;
/** How long a session may take to fetch the code that it is owed. */
export const RECOVERY_DUE_SECONDS = 120;

function hashOf(typed: string): string {
  return sha256(normaliseCode(typed));
}

/** Lets a session that has just proved who it is take one new code. */
export async function allowRecoveryCode(sql: Sql, sessionToken: string): Promise<void> {
  await sql`
    update sessions set recovery_due_until = now() + make_interval(secs => ${RECOVERY_DUE_SECONDS})
    where token_hash = ${sha256(sessionToken)}`;
}

/** Replaces the account's code, if this session is allowed to. */
export async function takeRecoveryCode(
  sql: Sql,
  sessionToken: string,
): Promise<string | undefined> {
  const code = randomCode(CODE_GROUPS);
  const { count } = await sql`
    with due as (
      update sessions set recovery_due_until = null
      where token_hash = ${sha256(sessionToken)} and recovery_due_until > now() returning account_id
    )
    update accounts set recovery_hash = ${hashOf(code)} where id = (select account_id from due)`;
  return count > 0 ? code : undefined;
}

export async function hasRecoveryCode(sql: Sql, accountId: number): Promise<boolean> {
  const rows =
    await sql`select from accounts where id = ${accountId} and recovery_hash is not null`;
  return rows.length > 0;
}

/** In a transaction it locks the account, so that of two who hold the code only one uses it. */
export async function isRecoveryCode(sql: Sql, accountId: number, typed: string): Promise<boolean> {
  const rows = await sql`
    select from accounts where id = ${accountId} and recovery_hash = ${hashOf(typed)}
    for no key update`;
  return rows.length > 0;
}
