/** Replaces a realm with a backup, wholly or not at all. */

import { freshChannels } from "../../characters/mod.ts";
import { type Database, type Sql, transaction } from "../../database/mod.ts";
import { type BackupSummary, DAY_SECONDS } from "./back_up.ts";
import { type Header, type Page, readBackupFile } from "./file.ts";
import { CLEARED_TABLES, KEPT_TABLES } from "./tables.ts";

/** Reads a backup to its end. Throws unless it is whole and this release can restore it. */
export async function verifyBackup(path: string): Promise<BackupSummary> {
  let header!: Header;
  const rows = Object.fromEntries(KEPT_TABLES.map(({ name }) => [name, 0]));
  for await (const part of checkedParts(path)) {
    if ("json" in part) rows[part.table] += part.rowCount;
    else header = part;
  }
  return { createdAt: header.createdAt, schemaVersion: header.schemaVersion, rows };
}

/** The database must have this release's schema, and no live channel. */
export async function restore(
  database: Database,
  path: string,
  onRows: (rowsDone: number) => void = () => {},
): Promise<void> {
  await transaction(database, async (sql) => {
    await refuseWhileLive(sql);
    const [{ epoch }] = await sql`select coalesce(max(epoch), 0) as epoch from characters`;
    const tables = [...KEPT_TABLES.map(({ name }) => name), ...CLEARED_TABLES];
    await sql.unsafe(`truncate ${tables.join(", ")}`);

    let header!: Header;
    let rowsDone = 0;
    for await (const part of checkedParts(path)) {
      if ("json" in part) {
        await insertPage(sql, part, header.columns[part.table] ?? []);
        onRows(rowsDone += part.rowCount);
      } else header = part;
    }
    for (const { name } of KEPT_TABLES) await resumeIds(sql, name, header.lastIds[name]);
    // A frozen channel of the old realm could yet wake up: no new lease may match its epochs.
    if (epoch > 0) await sql`update characters set epoch = ${epoch}`;
    // Otherwise queries are planned with the old tables' statistics for some minutes.
    await sql.unsafe(`analyze ${tables.join(", ")}`);
  }, { timeoutSeconds: DAY_SECONDS });
}

/** Throws if a channel is running on this database. */
export async function refuseWhileLive(sql: Sql): Promise<void> {
  const { length } = await sql`${freshChannels(sql)}`;
  if (length > 0) throw new Error(`${length} channel(s) are running: stop the realm first`);
}

async function* checkedParts(path: string): AsyncGenerator<Header | Page> {
  for await (const part of readBackupFile(path)) {
    if ("json" in part && !KEPT_TABLES.some(({ name }) => name === part.table)) {
      throw new Error(`${path} holds a table that this release doesn't know: ${part.table}`);
    }
    yield part;
  }
}

async function insertPage(sql: Sql, page: Page, columns: readonly string[]): Promise<void> {
  const quoted = columns.map((column) => `"${column}"`).join(", ");
  await sql.unsafe(
    `insert into ${page.table} (${quoted}) overriding system value
     select ${quoted} from json_populate_recordset(null::${page.table}, $1::text::json)`,
    [page.json],
  );
}

async function resumeIds(sql: Sql, table: string, lastId: number | undefined): Promise<void> {
  if (lastId === undefined) return;
  // Restarting makes a new sequence, so that the setval too is undone if the restore fails.
  await sql`alter table ${sql(table)} alter id restart`;
  if (lastId > 0) await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${lastId})`;
}
