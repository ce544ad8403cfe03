import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "./backend.ts";
import { ABANDONED_SECONDS, dropSnapshots } from "./snapshot.ts";
import type { Lock } from "./lock.ts";

export const AUTOVACUUM_EVERY_MS = 120_000;

/**
 * The statements that are due, by the default rules of Postgres's autovacuum, so that a large table
 * costs nothing until a good part of it has changed. A crash resets the counts, hence `reltuples`.
 */
const DUE = `
  select format(statement, relid::regclass) from pg_stat_all_tables
  join pg_class on oid = relid, lateral (values
    ('vacuum %s', n_dead_tup > 50 + 0.2 * reltuples or n_ins_since_vacuum > 1000 + 0.2 * reltuples
      or age(relfrozenxid) > 200000000),
    ('analyze %s', schemaname = 'public' and
      (n_mod_since_analyze > 50 + 0.1 * reltuples or reltuples < 0 and pg_relation_size(oid) > 0))
  ) as rules (statement, is_due)
  where is_due and relpersistence = 'p'`;

/**
 * Does the work of the background processes that PGlite lacks. Without it, dead rows and the
 * write-ahead log would grow for as long as the realm runs. The lock is freed between statements.
 */
export async function autovacuum(backend: Backend, lock: Lock): Promise<void> {
  const run = (statement: string): Promise<string[]> => lock.hold(() => backend.execute(statement));
  await run(dropSnapshots(ABANDONED_SECONDS));
  await run("select pg_stat_force_next_flush()");
  for (const statement of [...await run(DUE), "checkpoint"]) {
    // PGlite never yields, so the messages that have arrived are read only now.
    await sleep(10);
    await run(statement).catch((error) => {
      // The table may have been dropped since it was listed.
      if (error.code !== "42P01") throw error;
    });
  }
}
