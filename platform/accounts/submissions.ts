/** Forms that have just taken effect, so that one which arrives twice acts once. */

import { type Database, type Sql, transaction } from "../database/mod.ts";

/** Long enough for a double tap, or a reload on a bad connection. */
const KEPT_SECONDS = 60;

export interface Submission {
  /** The account that the form leaves signed in, if it leaves one. */
  readonly accountId: number | null;
}

export async function findSubmission(sql: Sql, key: string): Promise<Submission | undefined> {
  const [submission] = await sql<Submission[]>`
    select account_id from submissions where key = ${key} and expires_at > now()`;
  return submission;
}

/**
 * Commits a change together with its record, unless the key has a record already. Either way it
 * gives the record. A change that gives undefined did nothing, and is not recorded.
 */
export function submitOnce(
  database: Database,
  key: string,
  change: (sql: Sql) => Promise<Submission | undefined>,
): Promise<Submission | undefined> {
  return transaction(database, async (sql) => {
    await sql`select pg_advisory_xact_lock(hashtextextended(${`submission ${key}`}, 0))`;
    const earlier = await findSubmission(sql, key);
    if (earlier) return earlier;
    const done = await change(sql);
    if (!done) return undefined;
    await sql`
      insert into submissions (key, account_id, expires_at)
      values (${key}, ${done.accountId}, now() + make_interval(secs => ${KEPT_SECONDS}))
      on conflict (key) do update
      set account_id = excluded.account_id, expires_at = excluded.expires_at`;
    return done;
  });
}

export async function deleteExpiredSubmissions(sql: Sql): Promise<void> {
  await sql`delete from submissions where expires_at <= now()`;
}
