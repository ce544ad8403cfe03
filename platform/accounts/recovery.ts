/** Recovery codes, each of which replaces a lost password once. Only a code's hash is stored. */

import type { Sql } from "../database/mod.ts";
import { sha256 } from "../secrets.ts";
import { normaliseCode, randomCode } from "./codes.ts";

/** 100 bits, so a fast hash is enough. */
const CODE_GROUPS = 5;

export function newRecoveryCode(): string {
  return randomCode(CODE_GROUPS);
}

/** Whether `newRecoveryCode` could have given it. */
export function isWellFormed(code: string): boolean {
  return code === normaliseCode(code) && code.length === newRecoveryCode().length;
}

/** Replaces the one that the account has. */
export async function setRecoveryCode(sql: Sql, accountId: number, code: string): Promise<void> {
  await sql`update accounts set recovery_hash = ${sha256(code)} where id = ${accountId}`;
}

export async function hasRecoveryCode(sql: Sql, accountId: number): Promise<boolean> {
  const rows =
    await sql`select from accounts where id = ${accountId} and recovery_hash is not null`;
  return rows.length > 0;
}

/** In a transaction it locks the account, so that of two who hold the code only one uses it. */
export async function isRecoveryCode(sql: Sql, accountId: number, typed: string): Promise<boolean> {
  const rows = await sql`
    select from accounts where id = ${accountId} and recovery_hash = ${sha256(normaliseCode(typed))}
    for no key update`;
  return rows.length > 0;
}
