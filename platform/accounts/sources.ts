/**
 * The addresses and browsers that accounts come from. Only keyed hashes are stored: they tell
 * whether two accounts have one in common, and not what it is.
 */

import type { Fragment, Sql } from "../database/mod.ts";
import { readLiveRealm } from "../realm/live.ts";
import { sha256 } from "../secrets.ts";
import { parseDuration } from "../values.ts";

export interface Source {
  readonly kind: "address" | "browser";
  /** An address as `networkOf` gives it, or a browser's cookie. */
  readonly value: string;
  /** A proxy's address or a private one, which may stand for everybody. */
  readonly isLocal?: boolean;
}

/** An account's sources in one request. */
export interface Sighting {
  readonly accountId: number;
  readonly sources: readonly Source[];
}

/**
 * SQL: the sources as rows of `account_id`, `kind`, `hash` and `is_local`. They are hashed once
 * before they are sent, so that no log of statements holds an address in the clear.
 */
export function hashedSources(sql: Sql, sightings: readonly Sighting[]): Fragment {
  const rows = sightings.flatMap(({ accountId, sources }) =>
    sources.map(({ kind, value, isLocal = false }) => (
      { account_id: accountId, kind, digest: sha256(`${kind} ${value}`), is_local: isLocal }
    ))
  );
  return sql`
    select account_id, kind, is_local,
      encode(sha256(convert_to((select source_key from realm) || digest, 'UTF8')), 'hex') as hash
    from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
      as source (account_id int, kind text, digest text, is_local boolean)`;
}

/**
 * SQL: a statement that stores the sightings of the accounts that the query `locked` selects. It
 * must lock them, or two of these could deadlock. A trigger limits the sources of an account.
 */
export function storingSources(
  sql: Sql,
  sightings: readonly Sighting[],
  locked: Fragment,
): Fragment {
  return sql`
    insert into account_sources (account_id, kind, hash, is_local)
    select account_id, kind, hash, is_local from (${hashedSources(sql, sightings)}) seen
    where account_id in (${locked})
    on conflict (account_id, hash) do update set seen_at = now(), is_local = excluded.is_local`;
}

export async function recordSources(sql: Sql, sighting: Sighting): Promise<void> {
  const locked = sql`select id from accounts where id = ${sighting.accountId} for no key update`;
  await sql`${storingSources(sql, [sighting], locked)}`;
}

/** Sources last seen longer ago are ignored until they are swept. */
export async function sourceKeepSeconds(sql: Sql): Promise<number> {
  return parseDuration((await readLiveRealm(sql)).settings["keep-addresses"]);
}

/** In one statement, so that a shorter `keep-addresses` does not hold up the realm. */
const SWEEP_ROWS = 5000;

/** Also deletes the bars that have ended, which hold copies. */
export async function deleteExpiredSources(sql: Sql): Promise<void> {
  const keepSeconds = await sourceKeepSeconds(sql);
  for (let count = SWEEP_ROWS; count === SWEEP_ROWS;) {
    ({ count } = await sql`
      delete from account_sources where ctid = any (array(
        select ctid from account_sources
        where seen_at <= now() - make_interval(secs => ${keepSeconds})
        order by seen_at limit ${SWEEP_ROWS} for update skip locked))`);
  }
  await sql`delete from signup_bars where ends_at <= now()`;
}

/** When the last bar on any of these sources ends, if there is one. */
export async function signupBarredUntil(
  sql: Sql,
  sources: readonly Source[],
): Promise<Date | undefined> {
  const [{ endsAt }] = await sql`
    select max(ends_at) as ends_at from signup_bars
    where hashes && array(select hash from (${
    hashedSources(sql, [{ accountId: 0, sources }])
  }) seen)
      and ends_at > now()`;
  return endsAt ?? undefined;
}
