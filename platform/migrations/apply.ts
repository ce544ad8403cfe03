import type { Database, Sql } from "../database/connect.ts";
import { transaction } from "../database/transaction.ts";

export interface Migration {
  version: number;
  name: string;
  /** One or more statements. They run inside a transaction. */
  sql: string;
}

/** "ilha" in ASCII. */
const LOCK_KEY = 0x696c6861;
/** An index on an old realm takes far longer to build than any other statement may. */
export const MIGRATION_SECONDS = 600;

/** The migrations that the database lacks. Throws if it has one that this program doesn't know. */
export async function pendingMigrations(
  sql: Sql,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  const [{ present }] = await sql`select to_regclass('schema_migrations') is not null as present`;
  const rows = present ? await sql`select version from schema_migrations order by version` : [];
  const applied = rows.map((row): number => row.version);
  const unknown = applied.findLast((version) => !migrations.some((m) => m.version === version));
  if (unknown !== undefined) {
    throw new Error(
      `the database has schema version ${unknown}, from a newer release than this one: ` +
        "upgrade Ilha, or restore an older backup",
    );
  }
  return migrations.filter((migration) => !applied.includes(migration.version));
}

/** Applies what is pending in one transaction. Any number of programs may call it at once. */
export async function applyMigrations(
  database: Database,
  migrations: readonly Migration[],
): Promise<string[]> {
  if ((await pendingMigrations(database, migrations)).length === 0) return [];
  return await transaction(database, async (sql) => {
    // On Postgres this lock queues the starters; on the embedded database the gate does.
    await sql`select pg_advisory_xact_lock(${LOCK_KEY})`;
    await sql`
      create table if not exists schema_migrations (
        version integer primary key,
        name text not null,
        applied_at timestamptz not null default now()
      )`;
    const pending = await pendingMigrations(sql, migrations);
    for (const { version, name, sql: statements } of pending) {
      await sql.unsafe(statements);
      await sql`insert into schema_migrations (version, name) values (${version}, ${name})`;
    }
    return pending.map(({ version, name }) => `${String(version).padStart(3, "0")}_${name}`);
  }, { timeoutSeconds: MIGRATION_SECONDS });
}
