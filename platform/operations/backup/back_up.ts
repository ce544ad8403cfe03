/** Copies a realm, running or stopped, as it was at one moment. */

import { codeOf } from "../../database/errors.ts";
import { type Database, readOnly, type Sql, transaction } from "../../database/mod.ts";
import { Snapshot, type SnapshotTable } from "../../embedded/snapshot.ts";
import { SCHEMA_VERSION } from "../../migrations/mod.ts";
import { readServerFacts } from "../server.ts";
import { type Header, type Page, writeBackupFile } from "./file.ts";
import { KEPT_TABLES, type KeptTable } from "./tables.ts";

export interface BackupSummary {
  readonly createdAt: string;
  readonly schemaVersion: number;
  /** By table. */
  readonly rows: Readonly<Record<string, number>>;
}

/** Told the share of the work that is done, from 0 to 1. If it throws, the work is given up. */
export type Progress = (share: number) => void | Promise<void>;

/** No realm's backup or restore is cut off for being large. */
export const DAY_SECONDS = 86_400;

const DISK_FULL = "53100";
const UNDEFINED_TABLE = "42P01";

interface Plan extends KeptTable, SnapshotTable {
  /** The highest key at the moment of the backup. */
  readonly lastKey: number;
}

interface Survey {
  readonly header: Header;
  readonly plans: readonly Plan[];
}

export async function backUp(
  database: Database,
  path: string,
  progress: Progress = () => {},
): Promise<BackupSummary> {
  const { embedded } = await readServerFacts(database);
  const createdAt = new Date().toISOString();
  const rows = Object.fromEntries(KEPT_TABLES.map(({ name }) => [name, 0]));
  await writeBackupFile(path, async (write) => {
    await (embedded ? inShortTransactions : inOneTransaction)(database, createdAt, copy);
    await progress(1);

    async function copy(sql: Sql, { header, plans }: Survey, snapshot?: Snapshot): Promise<void> {
      await write(header);
      const pages = plans.reduce((sum, { lastKey, span }) => sum + Math.ceil(lastKey / span), 0);
      let pagesDone = 0;
      for (const plan of plans) {
        for await (const page of pagesOf(sql, plan, plan.appendOnly ? undefined : snapshot)) {
          await snapshot?.renew(sql);
          rows[page.table] += page.rowCount;
          await write(page);
          await progress(Math.min(1, ++pagesDone / pages));
        }
      }
      await snapshot?.renew(sql);
    }
  });
  return { createdAt, schemaVersion: SCHEMA_VERSION, rows };
}

type Copy = (sql: Sql, survey: Survey, snapshot?: Snapshot) => Promise<void>;

function inOneTransaction(database: Database, createdAt: string, copy: Copy): Promise<void> {
  return readOnly(database, async (sql) => copy(sql, await survey(sql, createdAt)), {
    timeoutSeconds: DAY_SECONDS,
  });
}

/**
 * On the embedded database an open transaction blocks every client. Transactions there never
 * overlap, so an append-only table needs no snapshot: no lower id can turn up later.
 */
async function inShortTransactions(
  database: Database,
  createdAt: string,
  copy: Copy,
): Promise<void> {
  const begun = await transaction(database, async (sql) => {
    const found = await survey(sql, createdAt);
    const changing = found.plans.filter(({ appendOnly }) => !appendOnly);
    return { found, snapshot: await Snapshot.take(sql, changing) };
  }).catch((error) => {
    if (codeOf(error) !== DISK_FULL) throw error;
  });
  // A snapshot needs disk space. On a full disk nothing can be saved, so blocking does no harm.
  if (!begun) return await inOneTransaction(database, createdAt, copy);
  const { found, snapshot } = begun;
  try {
    await copy(database, found, snapshot);
  } catch (cause) {
    if (codeOf(cause) !== UNDEFINED_TABLE) throw cause;
    throw new Error("the database restarted, or the backup was paused too long: run it again", {
      cause,
    });
  } finally {
    // If the database is away, it drops the snapshot by itself.
    await snapshot.drop(database).catch(() => {});
  }
}

async function survey(sql: Sql, createdAt: string): Promise<Survey> {
  const catalogue = await sql`
    select relname as table, attname as column, array_position(conkey, attnum) as key_place,
      case when attidentity <> '' then
        coalesce(pg_sequence_last_value(pg_get_serial_sequence(relname, attname)), 0) end as last_id
    from pg_attribute join pg_class on pg_class.oid = attrelid
    left join pg_constraint on conrelid = attrelid and contype = 'p'
    where relname in ${sql(KEPT_TABLES.map(({ name }) => name))} and pg_table_is_visible(attrelid)
      and attnum > 0 and not attisdropped
    order by attnum`;
  const [lastKeys] = await sql.unsafe(
    `select ${KEPT_TABLES.map(({ name, key }) => `(select max(${key}) from ${name})`).join(", ")}`,
  ).values();
  const plans = KEPT_TABLES.map((table, index): Plan => {
    const kept = catalogue
      .filter((row) => row.table === table.name && !table.omit?.includes(row.column));
    const keys = kept.filter(({ keyPlace }) => keyPlace).sort((a, b) => a.keyPlace - b.keyPlace);
    return {
      ...table,
      lastKey: lastKeys[index] ?? 0,
      columns: kept.map(({ column }) => column),
      primaryKey: keys.map(({ column }) => column),
    };
  });
  const numbered = catalogue.filter(({ lastId }) => lastId !== null);
  const header: Header = {
    format: "ilha-backup",
    schemaVersion: SCHEMA_VERSION,
    createdAt,
    columns: Object.fromEntries(plans.map(({ name, columns }) => [name, [...columns]])),
    lastIds: Object.fromEntries(numbered.map(({ table, lastId }) => [table, lastId])),
  };
  return { plans, header };
}

async function* pagesOf(sql: Sql, plan: Plan, snapshot?: Snapshot): AsyncGenerator<Page> {
  const { name, key, span, columns, lastKey } = plan;
  const quoted = columns.map((column) => `"${column}"`).join(", ");
  const places = snapshot ? [name, `${snapshot.schema}.${name}`] : [name];
  for (let first: number | null = 1; first !== null && first <= lastKey;) {
    const last: number = Math.min(first + span - 1, lastKey);
    const nextKeys = places.map((place) =>
      `(select min(${key}) from ${place} where ${key} > ${last})`
    );
    const [page]: (Page & { next: number | null })[] = await sql.unsafe(`
      select count(*) as row_count, '[' || string_agg(row_to_json(page)::text, ',') || ']' as json,
        least(${nextKeys.join(", ")}) as next
      from (
        select ${quoted} from ${snapshot?.rowsOf(name) ?? name} source
        where ${key} between ${first} and ${last} order by ${key}
      ) page`);
    if (page.rowCount > 0) yield { table: name, rowCount: page.rowCount, json: page.json };
    first = page.next;
  }
}
