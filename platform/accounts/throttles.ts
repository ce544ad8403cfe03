/** Counts attempts in Postgres, so that every web instance sees the same count. */

import type { Sql } from "../database/mod.ts";
import { sha256 } from "../secrets.ts";

/** So many attempts at one thing, counted from the first for a fixed time. */
export interface Throttle {
  /** What is limited, and for whom. Only its hash is stored: people type passwords as names. */
  readonly key: string;
  readonly attempts: number;
  readonly windowSeconds: number;
}

/**
 * Spends one attempt of each throttle and gives 0, or spends none and gives the seconds to wait.
 * Spend before the work and refund after it: then attempts made in parallel count too.
 */
export async function spendAttempt(sql: Sql, throttles: readonly Throttle[]): Promise<number> {
  for (const [index, throttle] of throttles.entries()) {
    const key = sha256(throttle.key);
    const spent = await sql`
      insert into throttles as old (key, attempts, resets_at)
      values (${key}, 1, now() + make_interval(secs => ${throttle.windowSeconds}))
      on conflict (key) do update set
        attempts = case when old.resets_at > now() then old.attempts + 1 else 1 end,
        resets_at = case when old.resets_at > now() then old.resets_at else excluded.resets_at end
      where old.resets_at <= now() or old.attempts < ${throttle.attempts}`;
    if (spent.count > 0) continue;
    await refundAttempt(sql, throttles.slice(0, index));
    const [row] = await sql<{ seconds: number }[]>`
      select ceil(extract(epoch from resets_at - now()))::integer as seconds
      from throttles where key = ${key}`;
    return Math.max(1, row?.seconds ?? 1);
  }
  return 0;
}

export async function refundAttempt(sql: Sql, throttles: readonly Throttle[]): Promise<void> {
  for (const throttle of throttles) {
    await sql`
      update throttles set attempts = attempts - 1
      where key = ${sha256(throttle.key)} and attempts > 0`;
  }
}

export async function deleteExpiredThrottles(sql: Sql): Promise<void> {
  await sql`delete from throttles where resets_at <= now()`;
}
