/** Accounts that share an address or a browser, and bars on new signups from those. */

import { MAX_SANCTION_SECONDS } from "../../shared/rules/mod.ts";
import { type Source, sourceKeepSeconds } from "../accounts/sources.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import type { Named } from "../social/groups.ts";
import { formatDuration } from "../values.ts";
import { StaffRefusal } from "./refusal.ts";

/** In a listing, and read for each source. */
export const MAX_RELATED = 50;
/** An address with so many other accounts, none banned, may be a school's or a proxy's. */
export const CROWD = 5;
export const MAX_BARS = 1000;

/**
 * SQL: the tables `others`, of the newest sightings of other accounts at an account's sources, and
 * `own`, of those sources, each with whether it `is_shared`.
 */
function sourcesOf(sql: Sql, accountId: number, keepSeconds: number): Fragment {
  const isKept = sql`seen_at > now() - make_interval(secs => ${keepSeconds})`;
  return sql`
    kept as (
      select kind, hash, is_local from account_sources where account_id = ${accountId} and ${isKept}
    ), others as materialized (
      select hash, account_id, seen_at, (
        select coalesce(banned_until > now(), false) from accounts where id = account_id
      ) as is_banned
      from kept, lateral (
        select account_id, seen_at from account_sources
        where hash = kept.hash and account_id <> ${accountId} and ${isKept}
        order by seen_at desc limit ${MAX_RELATED}
      ) newest
    ), own as (
      select *, is_local or kind = 'address' and accounts >= ${CROWD} as is_shared
      from kept, lateral (
        select count(*)::int as accounts from others where hash = kept.hash and not is_banned
      ) counted
    )`;
}

export interface RelatedAccount extends Named {
  /** What it has in common with the account. A browser is the stronger sign. */
  readonly shares: readonly Source["kind"][];
  /** It has only a shared address in common, such as a proxy's or a school's, which says little. */
  readonly isWeak: boolean;
  readonly isBanned: boolean;
  /** At a source that they have in common. */
  readonly lastSeenAt: Date;
}

/** The strongest signs first, and then the latest. */
export async function relatedAccounts(sql: Sql, accountId: number): Promise<RelatedAccount[]> {
  const sources = sourcesOf(sql, accountId, await sourceKeepSeconds(sql));
  return [
    ...await sql<RelatedAccount[]>`
      with ${sources}
      select account_id as id, (select name from accounts where id = account_id) as name,
        json_agg(distinct kind order by kind) as shares, bool_and(is_shared) as is_weak,
        is_banned, max(seen_at) as last_seen_at
      from others join own using (hash) group by account_id, is_banned
      order by bool_or(kind = 'browser') desc, is_weak, last_seen_at desc, id
      limit ${MAX_RELATED}`,
  ];
}

export interface BarRequest {
  readonly seconds: number;
  /** What to do with shared addresses. If there is one and this is not said, nothing is barred. */
  readonly shared?: "bar" | "skip";
}

export interface BarDetails {
  readonly bar: number;
  readonly seconds: number;
  /** ISO 8601. */
  readonly until: string;
  /** How many of each were barred. */
  readonly addresses: number;
  readonly browsers: number;
  /** How many addresses are shared, and whether they are among those. */
  readonly sharedAddresses: number;
  readonly shared?: BarRequest["shared"];
}

/** Copies the account's sources as they are now, so that the bar outlasts them and the account. */
export async function barSignups(
  sql: Sql,
  { id, name }: Named,
  { seconds, shared }: BarRequest,
): Promise<BarDetails> {
  if (!(seconds >= 1 && seconds <= MAX_SANCTION_SECONDS)) {
    throw new StaffRefusal(
      "badAmount",
      `a bar lasts from 1s to ${formatDuration(MAX_SANCTION_SECONDS)}`,
    );
  }
  const own = await sql`with ${sourcesOf(sql, id, await sourceKeepSeconds(sql))} select * from own`;
  const doubtful = own.filter(({ isShared }) => isShared);
  if (doubtful.length > 0 && shared === undefined) {
    const accounts = Math.max(...doubtful.map(({ accounts }) => accounts));
    const which = doubtful.some(({ isLocal }) => isLocal)
      ? "is private or a proxy's, and may be everybody's (see TRUSTED_PROXIES)"
      : `at least ${accounts} other accounts use`;
    throw new StaffRefusal("sharedAddress", `bar an address of ${name}'s that ${which}`, name);
  }
  const barred = own.filter(({ isShared }) => !isShared || shared === "bar");
  if (barred.length === 0) {
    const cause = `${name} has no ${own.length > 0 ? "unshared " : ""}address or browser on record`;
    throw new StaffRefusal("nothingToBar", cause, name);
  }
  const browsers = barred.filter(({ kind }) => kind === "browser").length;
  const addresses = barred.length - browsers;
  const [bar] = await sql`
    insert into signup_bars (account_id, hashes, addresses, browsers, ends_at)
    select ${id}, ${`{${barred.map(({ hash }) => hash).join()}}`}::text::text[], ${addresses},
      ${browsers}, now() + make_interval(secs => ${seconds})
    where (select count(*) from signup_bars where ends_at > now()) < ${MAX_BARS}
    returning id, ends_at`;
  if (!bar) throw new StaffRefusal("limitReached", `${MAX_BARS} bars are in force: lift one first`);
  const until = bar.endsAt.toISOString();
  const sharedAddresses = doubtful.length;
  return { bar: bar.id, seconds, until, addresses, browsers, sharedAddresses, shared };
}

export interface SignupBar {
  readonly id: number;
  /** Both are null once the account is deleted. */
  readonly accountId: number | null;
  readonly name: string | null;
  readonly addresses: number;
  readonly browsers: number;
  readonly createdAt: Date;
  readonly endsAt: Date;
}

/** Those in force, newest first: all, or one account's. */
export async function listSignupBars(sql: Sql, accountId?: number): Promise<SignupBar[]> {
  return [
    ...await sql<SignupBar[]>`
      select id, account_id, (select name from accounts where id = account_id) as name,
        addresses, browsers, created_at, ends_at
      from signup_bars
      where ends_at > now() ${accountId === undefined ? sql`` : sql`and account_id = ${accountId}`}
      order by id desc`,
  ];
}

/** Lifts all of an account's bars, and gives their ids. */
export async function unbarSignups(sql: Sql, { id, name }: Named): Promise<number[]> {
  const lifted = await sql`
    delete from signup_bars where account_id = ${id} and ends_at > now() returning id`;
  if (lifted.length > 0) return lifted.map((bar): number => bar.id);
  throw new StaffRefusal("noSuchBar", `there is no bar on signups for ${name}`, name);
}

/** Gives the id of its account, unless that is deleted. */
export async function liftBar(sql: Sql, id: number): Promise<number | undefined> {
  const [bar] = await sql`
    delete from signup_bars where id = ${id} and ends_at > now() returning account_id`;
  if (!bar) throw new StaffRefusal("noSuchBar", `there is no bar ${id} in force`);
  return bar.accountId ?? undefined;
}
