/** What staff read. Each statement takes a page from an index, however old the realm is. */

import type { Role } from "../../shared/rules/mod.ts";
import { nameKey } from "../accounts/names.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import type { AuditEntry } from "../operations/audit.ts";
import type { Named } from "../social/groups.ts";
import type { Report } from "../social/reports.ts";
import { plainLine } from "../text.ts";

/** A search looks inside the names of so many of the newest accounts. */
export const SEARCHED_INSIDE = 1000;

export interface ListedAccount extends Named {
  readonly role: Role;
  readonly isBanned: boolean;
  readonly isMuted: boolean;
  readonly lastLoginAt: Date | null;
}

function accountColumns(sql: Sql): Fragment {
  return sql`
    id, name, role, last_login_at, coalesce(banned_until > now(), false) as is_banned,
    coalesce(muted_until > now(), false) as is_muted`;
}

/** Owners first. */
export async function listStaff(sql: Sql): Promise<ListedAccount[]> {
  return [
    ...await sql<ListedAccount[]>`
      select ${accountColumns(sql)} from accounts where role <> 'player'
      order by role = 'owner' desc, name_key`,
  ];
}

/** Names that begin with the text, and then newer ones that hold it. With no text, the newest. */
export async function searchAccounts(
  sql: Sql,
  typed: string,
  limit: number,
): Promise<ListedAccount[]> {
  const key = nameKey(plainLine(typed));
  const beginning = key === "" ? [] : await sql<ListedAccount[]>`
    select ${accountColumns(sql)} from accounts
    where name_key collate "C" between ${key} and ${`${key}\u{10ffff}`}
    order by name_key collate "C" limit ${limit}`;
  const inside = await sql<ListedAccount[]>`
    select ${accountColumns(sql)}
    from (select * from accounts order by id desc limit ${SEARCHED_INSIDE}) newest
    where not is_bot and strpos(name_key, ${key}) > 0 order by id desc limit ${limit}`;
  const found = new Map([...beginning, ...inside].map((account) => [account.id, account]));
  return [...found.values()].slice(0, limit);
}

/** `reporter` and `subject` are the names that they had then. */
export interface ListedReport extends Omit<Report, "lines"> {
  readonly reporterId: number | null;
  readonly subjectId: number | null;
  /** Null once the account is deleted. */
  readonly reporterNow: string | null;
  readonly subjectNow: string | null;
}

export interface ReportFilter {
  readonly id?: number;
  readonly state?: "open" | "closed";
  readonly subjectId?: number;
  readonly reporterId?: number;
  /** A moderator is given no report about staff, and so can't learn who reported them. */
  readonly reader?: Role;
  /** The last id of the page before. */
  readonly after?: number;
  readonly limit: number;
}

/** Newest first, but the open ones alone are a queue, and come oldest first. */
export async function findReports(sql: Sql, filter: ReportFilter): Promise<ListedReport[]> {
  const { id, state, subjectId, reporterId, reader, after, limit } = filter;
  const isQueue = state === "open";
  const isAboutPlayer = sql`
    coalesce((select role = 'player' from accounts where id = subject_id), true)`;
  return [
    ...await sql<ListedReport[]>`
      select id, at, channel_id, reporter, subject, reason, closed_at, note, reporter_id, subject_id,
        (select name from accounts where id = reporter_id) as reporter_now,
        (select name from accounts where id = subject_id) as subject_now
      from reports where true
        ${id ? sql`and id = ${id}` : sql``}
        ${state ? sql`and closed_at is ${isQueue ? sql`null` : sql`not null`}` : sql``}
        ${subjectId ? sql`and subject_id = ${subjectId}` : sql``}
        ${reporterId ? sql`and reporter_id = ${reporterId}` : sql``}
        ${reader === "moderator" ? sql`and ${isAboutPlayer}` : sql``}
        ${after ? sql`and id ${isQueue ? sql`>` : sql`<`} ${after}` : sql``}
      order by id ${isQueue ? sql`` : sql`desc`} limit ${limit}`,
  ];
}

export interface ListedEntry extends AuditEntry {
  /** Null for an operator. */
  readonly actorId: number | null;
  readonly subjectId: number | null;
  /** The names as they are now. Null once the account is deleted. */
  readonly actorNow: string | null;
  readonly subjectNow: string | null;
}

export interface EntryFilter {
  readonly subjectId?: number;
  readonly action?: string;
  /** The last id of the page before. */
  readonly after?: number;
  readonly limit: number;
}

/** Of the audit log, newest first. */
export async function listEntries(sql: Sql, filter: EntryFilter): Promise<ListedEntry[]> {
  const { subjectId, action, after, limit } = filter;
  return [
    ...await sql<ListedEntry[]>`
      select id, at, operator, action, details, actor_id, subject_id,
        (select name from accounts where id = actor_id) as actor_now,
        (select name from accounts where id = subject_id) as subject_now
      from audit_log where true
        ${subjectId ? sql`and subject_id = ${subjectId}` : sql``}
        ${action ? sql`and action = ${action}` : sql``}
        ${after ? sql`and id < ${after}` : sql``}
      order by id desc limit ${limit}`,
  ];
}
