import type { Database, Sql } from "./connect.ts";
import { isConflict } from "./errors.ts";

export interface TransactionOptions {
  /** How long the work may take before it is rolled back. Default 30. */
  timeoutSeconds?: number;
}

type Work<T> = (sql: Sql) => Promise<T>;

const MAX_ATTEMPTS = 3;

/**
 * Runs `work` on one connection and commits all of it or none. The promise always settles, and once
 * the connection is lost no later statement is sent on another. A deadlock reruns `work`, so it must
 * have no effect outside the database. If the error `isUnreachable`, the commit may have happened.
 *
 * Query only through the `sql` given, and await nothing else: on the embedded database an open
 * transaction holds up every other connection.
 */
export async function transaction<T>(
  database: Database,
  work: Work<T>,
  options: TransactionOptions = {},
): Promise<T> {
  for (let attempt = 1;; attempt++) {
    try {
      return await run(database, "", work, options);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isConflict(error)) throw error;
    }
  }
}

/** Runs `work` on one consistent snapshot, in which Postgres itself refuses any write. */
export function readOnly<T>(
  database: Database,
  work: Work<T>,
  options: TransactionOptions = {},
): Promise<T> {
  return run(database, "isolation level repeatable read read only", work, options);
}

async function run<T>(
  database: Database,
  mode: string,
  work: Work<T>,
  { timeoutSeconds = 30 }: TransactionOptions,
): Promise<T> {
  const deadline = Promise.withResolvers<never>();
  deadline.promise.catch(() => {});
  const timer = setTimeout(() => {
    const error = new Error(`the transaction took more than ${timeoutSeconds} s`);
    deadline.reject(Object.assign(error, { code: "TRANSACTION_TIMEOUT" }));
  }, timeoutSeconds * 1000);
  try {
    // Boxed, because the driver would await the elements of a returned array.
    const { result } = await database.begin(mode, async (sql) => ({
      result: await Promise.race([work(sql), deadline.promise]),
    }));
    return result;
  } finally {
    clearTimeout(timer);
  }
}
