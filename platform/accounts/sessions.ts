import type { Role } from "../../shared/rules/mod.ts";
import { batched } from "../batcher.ts";
import type { Sql } from "../database/mod.ts";
import { randomToken, sha256 } from "../secrets.ts";

/** Cookies ignore ports, so no other program may use this name. */
export const SESSION_COOKIE = "ilha_session";
export const SESSION_SECONDS = 30 * 24 * 60 * 60;
/** Signing in once more ends the oldest. */
const MAX_SESSIONS_PER_ACCOUNT = 20;

export interface SignedIn {
  readonly id: number;
  readonly name: string;
  /** A banned account has none of its powers. */
  readonly role: Role;
  readonly isBanned: boolean;
}

/** Signs accounts in, and gives each one's cookie value. Only hashes are stored. */
export async function startSessions(sql: Sql, accountIds: readonly number[]): Promise<string[]> {
  const tokens = accountIds.map(() => randomToken(32));
  const rows = accountIds.map((id, index) => ({ id, hash: sha256(tokens[index]) }));
  await sql`
    with fresh as (
      select * from jsonb_to_recordset(${sql.json(rows)}::jsonb) as fresh (id integer, hash text)
    ), seen as (
      update accounts set last_login_at = now() where id = any (array(select id from fresh))
    ), surplus as (
      delete from sessions where token_hash = any (array(
        select token_hash from (
          select token_hash,
            row_number() over (partition by account_id order by created_at desc) as place
          from sessions where account_id = any (array(select id from fresh))
        ) ranked where place >= ${MAX_SESSIONS_PER_ACCOUNT}
      ))
    )
    insert into sessions (token_hash, account_id, expires_at)
    select hash, id, now() + make_interval(secs => ${SESSION_SECONDS}) from fresh`;
  return tokens;
}

export const findSession: (sql: Sql, token: string) => Promise<SignedIn | undefined> = batched(
  findSessions,
  { maxBatch: 1000, maxWaiting: 4000, maxWaitMs: 5000 },
);

async function findSessions(sql: Sql, tokens: string[]): Promise<(SignedIn | undefined)[]> {
  const hashes = tokens.map(sha256);
  const rows = await sql<(SignedIn & { tokenHash: string })[]>`
    select token_hash, id, name, case when banned_until > now() then 'player' else role end as role,
      coalesce(banned_until > now(), false) as is_banned
    from sessions join accounts on id = account_id
    where token_hash in ${sql(hashes)} and expires_at > now()`;
  const accounts = new Map(rows.map(({ tokenHash, ...account }) => [tokenHash, account]));
  return hashes.map((hash) => accounts.get(hash));
}

/** A game that the session opened ends at its channel's next heartbeat. */
export async function endSession(sql: Sql, token: string): Promise<void> {
  await sql`
    with ended as (
      delete from sessions where token_hash = ${sha256(token)} returning account_id, token_hash
    )
    delete from tickets using ended
    where character_id = account_id and session_hash = token_hash and hash is not null`;
}

/** Also deletes the account's ticket, and submissions whose repetition would sign it in. */
export async function endAllSessions(sql: Sql, accountId: number): Promise<void> {
  await sql`delete from sessions where account_id = ${accountId}`;
  await sql`delete from submissions where account_id = ${accountId}`;
  await sql`delete from tickets where character_id = ${accountId}`;
}

export async function deleteExpiredSessions(sql: Sql): Promise<void> {
  await sql`delete from sessions where expires_at <= now()`;
}
