/** Accounts as an operator sees them: bans, mutes and listings. */

import type { Role } from "../../shared/rules/mod.ts";
import { nameKey } from "../accounts/mod.ts";
import { freshChannels } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";

/** When something ends, in ISO 8601, or "forever". Null if it is not in force. */
export type Until = string | null;

export interface AccountRow {
  readonly id: number;
  readonly name: string;
  readonly isBot: boolean;
  readonly faction: number;
  readonly level: number;
  readonly experience: number;
  readonly zone: string;
  /** Null while offline. */
  readonly channelId: number | null;
  readonly createdAt: Date;
  readonly lastLoginAt: Date | null;
  readonly bannedUntil: Until;
  readonly banReason: string | null;
  readonly mutedUntil: Until;
  readonly muteReason: string | null;
  readonly role: Role;
}

export interface AccountFilter {
  readonly id?: number;
  /** Part of the name. */
  readonly search?: string;
  readonly bannedOnly?: boolean;
  readonly withBots: boolean;
  readonly limit: number;
}

/** Newest first. */
export async function listAccounts(sql: Sql, filter: AccountFilter): Promise<AccountRow[]> {
  const { id = null, search = "", bannedOnly = false, withBots, limit } = filter;
  return [
    ...await sql<AccountRow[]>`
      select a.id, name, is_bot, faction, level, experience, zone, live.id as channel_id,
        created_at, last_login_at, ${until(sql, "banned_until")} as banned_until,
        case when banned_until > now() then ban_reason end as ban_reason,
        ${until(sql, "muted_until")} as muted_until,
        case when muted_until > now() then mute_reason end as mute_reason, role
      from accounts a join characters c using (id)
      left join (${freshChannels(sql)}) live on live.id = c.channel_id
      where (${id}::integer is null or a.id = ${id}) and strpos(name_key, ${nameKey(search)}) > 0
        and (${withBots} or not is_bot) and (not ${bannedOnly} or banned_until > now())
      order by a.id desc limit ${limit}`,
  ];
}

/** Holds off other changes to the account until the transaction ends. */
export async function lockAccount(sql: Sql, accountId: number): Promise<void> {
  await sql`select from accounts where id = ${accountId} for no key update`;
}

export async function countAccounts(sql: Sql): Promise<number> {
  return (await sql`select count(*) from accounts`)[0].count;
}

/** Bans for some seconds, or for `Infinity`. Zero lifts a ban. */
export async function setBan(
  sql: Sql,
  accountId: number,
  seconds: number,
  reason: string | null,
): Promise<void> {
  await sql`
    update accounts set banned_until = ${endOf(sql, seconds)}, ban_reason = ${reason}
    where id = ${accountId}`;
}

/** Mutes for some seconds, or for `Infinity`. Zero lifts a mute. */
export async function setMute(
  sql: Sql,
  accountId: number,
  seconds: number,
  reason: string | null = null,
): Promise<void> {
  await sql`
    update accounts set muted_until = ${endOf(sql, seconds)}, mute_reason = ${reason}
    where id = ${accountId}`;
}

function endOf(sql: Sql, seconds: number): ReturnType<Sql["unsafe"]> {
  if (seconds === 0) return sql`null`;
  return seconds === Infinity ? sql`'infinity'` : sql`now() + make_interval(secs => ${seconds})`;
}

function until(sql: Sql, column: string): ReturnType<Sql["unsafe"]> {
  return sql`case
    when ${sql(column)} = 'infinity' then 'forever'
    when ${sql(column)} > now()
      then to_char(${sql(column)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
  end`;
}
