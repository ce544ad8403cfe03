import type { Faction } from "../../shared/entity.ts";
import { createCharacter } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";
import { anonymise } from "../privacy/anonymise.ts";
import { hasLookalike, nameSkeleton } from "./lookalikes.ts";
import { assertName, nameKey, nameKeys, normaliseName } from "./names.ts";
import { endAllSessions } from "./sessions.ts";

export interface Account {
  /** Also the id of its character. */
  readonly id: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly passwordHash: string | null;
  readonly isBanned: boolean;
  /** Null for a ban with no end. */
  readonly banEndsAt: Date | null;
  readonly banReason: string | null;
}

export interface NewAccount {
  readonly name: string;
  /** From `PasswordHasher`: hash first, so that no transaction waits for it. */
  readonly passwordHash: string;
  readonly faction: Faction;
  /** From `encodeLook`. */
  readonly look?: number;
  /** Records that the realm's rules are accepted, as of now. */
  readonly acceptsRules?: boolean;
}

/**
 * Makes an account and its character, in the caller's transaction. Undefined if the name is taken,
 * or looks like one that is.
 */
export async function createAccount(
  transaction: Sql,
  { name, passwordHash, faction, look, acceptsRules = false }: NewAccount,
): Promise<Pick<Account, "id" | "name"> | undefined> {
  assertName(name);
  if (await hasLookalike(transaction, name)) return undefined;
  const [account] = await transaction<Pick<Account, "id" | "name">[]>`
    insert into accounts (name, name_key, name_skeleton, password_hash, rules_accepted_at)
    values (${normaliseName(name)}, ${nameKey(name)}, ${nameSkeleton(name)}, ${passwordHash},
      case when ${acceptsRules} then now() end)
    on conflict (name_key) do nothing
    returning id, name`;
  if (account) await createCharacter(transaction, account.id, faction, look);
  return account;
}

/** By its name, however that is typed. */
export async function findAccount(sql: Sql, name: string): Promise<Account | undefined> {
  // Postgres refuses to compare text that holds a NUL, and no name does.
  if (name.includes("\0")) return undefined;
  const keys = nameKeys(name);
  const [account] = await sql<Account[]>`
    select id, name, is_bot, password_hash, ban_reason,
      coalesce(banned_until > now(), false) as is_banned,
      nullif(banned_until, 'infinity') as ban_ends_at
    from accounts where name_key in ${sql(keys)} order by name_key <> ${keys[0]}, id limit 1`;
  return account;
}

/** Also ends every session and the recovery code: whoever knew the old password may hold either. */
export async function setPassword(
  sql: Sql,
  accountId: number,
  passwordHash: string,
): Promise<void> {
  await sql`
    update accounts set password_hash = ${passwordHash}, recovery_hash = null where id = ${accountId}`;
  await endAllSessions(sql, accountId);
}

/** In the caller's transaction. False if the name is another's, or looks like another's. */
export async function renameAccount(transaction: Sql, id: number, name: string): Promise<boolean> {
  if (await hasLookalike(transaction, name, id)) return false;
  const { count } = await transaction`
    update accounts set name = ${name}, name_key = ${nameKey(name)}, name_skeleton = ${
    nameSkeleton(name)
  }
    where id = ${id}
      and not exists (select from accounts where name_key = ${nameKey(name)} and id <> ${id})`;
  return count > 0;
}

/** Takes the character and the sessions with it, frees the name, and anonymises what stays. */
export async function deleteAccount(sql: Sql, accountId: number): Promise<void> {
  await anonymise(sql, accountId);
  await sql`delete from accounts where id = ${accountId}`;
}
