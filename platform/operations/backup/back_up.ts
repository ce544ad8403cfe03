/** Copies a realm, running or stopped, as it was at one moment. */

import { type Database, readOnly, type Sql } from "../../database/mod.ts";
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

interface Plan {
  readonly table: KeptTable;
  readonly columns: readonly string[];
  /** The highest key at the moment of the backup. */
  readonly lastKey: number;
}

/**
 * On Postgres everything is read in one snapshot. On the embedded database an open transaction
 * holds everybody up, so the snapshot reads only what can change, into memory, and the ledger
 * follows a page at a time. Transactions there never overlap, so no lower id can turn up later.
 */
export async function backUp(
  database: Database,
  path: string,
  progress: Progress = () => {},
): Promise<BackupSummary> {
  const { embedded } = await readServerFacts(database);
  const createdAt = new Date().toISOString();
  const rows = Object.fromEntries(KEPT_TABLES.map(({ name }) => [name, 0]));
  await writeBackupFile(path, async (write) => {
    const inMemory: (Header | Page)[] = [];
    const keep = embedded ? (part: Header | Page) => void inMemory.push(part) : write;
    let pagesDone = 0;
    const copy = async (sql: Sql, plans: Plan[], plan: Plan, to: typeof keep): Promise<void> => {
      for await (const page of pagesOf(sql, plan)) {
        rows[page.table] += page.rowCount;
        await to(page);
        await progress(Math.min(1, ++pagesDone / pageEstimate(plans)));
      }
    };
    const isLeftForLater = ({ table }: Plan): boolean => embedded && table.appendOnly === true;

    const plans = await readOnly(database, async (sql) => {
      const { plans, header } = await survey(sql, createdAt);
      await keep(header);
      for (const plan of plans) if (!isLeftForLater(plan)) await copy(sql, plans, plan, keep);
      return plans;
    }, { timeoutSeconds: DAY_SECONDS });
    for (const part of inMemory.splice(0)) await write(part);
    for (const plan of plans.filter(isLeftForLater)) await copy(database, plans, plan, write);
    await progress(1);
  });
  return { createdAt, schemaVersion: SCHEMA_VERSION, rows };
}

async function survey(sql: Sql, createdAt: string): Promise<{ plans: Plan[]; header: Header }> {
  const catalogue = await sql`
    select relname as table, attname as column, case when attidentity <> ''
      then coalesce(pg_sequence_last_value(pg_get_serial_sequence(relname, attname)), 0) end as last_id
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relname in ${sql(KEPT_TABLES.map(({ name }) => name))} and pg_table_is_visible(attrelid)
      and attnum > 0 and not attisdropped
    order by attnum`;
  const [lastKeys] = await sql.unsafe(
    `select ${KEPT_TABLES.map(({ name, key }) => `(select max(${key}) from ${name})`).join(", ")}`,
  ).values();
  const plans = KEPT_TABLES.map((table, index) => ({
    table,
    lastKey: lastKeys[index] ?? 0,
    columns: catalogue
      .filter((row) => row.table === table.name && !table.omit?.includes(row.column))
      .map((row): string => row.column),
  }));
  const numbered = catalogue.filter(({ lastId }) => lastId !== null);
  const header: Header = {
    format: "ilha-backup",
    schemaVersion: SCHEMA_VERSION,
    createdAt,
    columns: Object.fromEntries(plans.map(({ table, columns }) => [table.name, [...columns]])),
    lastIds: Object.fromEntries(numbered.map(({ table, lastId }) => [table, lastId])),
  };
  return { plans, header };
}

async function* pagesOf(sql: Sql, { table, columns, lastKey }: Plan): AsyncGenerator<Page> {
  const { name, key, span } = table;
  const quoted = columns.map((column) => `"${column}"`).join(", ");
  for (let first: number | null = 1; first !== null && first <= lastKey;) {
    const last: number = Math.min(first + span - 1, lastKey);
    const [page]: (Page & { next: number | null })[] = await sql.unsafe(`
      select count(*) as row_count, '[' || string_agg(row_to_json(page)::text, ',') || ']' as json,
        (select min(${key}) from ${name} where ${key} > ${last}) as next
      from (
        select ${quoted} from ${name} where ${key} between ${first} and ${last} order by ${key}
      ) page`);
    if (page.rowCount > 0) yield { table: name, rowCount: page.rowCount, json: page.json };
    first = page.next;
  }
}

function pageEstimate(plans: readonly Plan[]): number {
  return plans.reduce((sum, { table, lastKey }) => sum + Math.ceil(lastKey / table.span), 0);
}
