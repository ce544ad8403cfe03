/**
 * Tables as they were at one moment, read over many short transactions. On the embedded database
 * one long transaction would stop everybody else.
 *
 * A snapshot is a schema with an empty copy of each table. The first time that a row is changed,
 * a trigger puts its former values in the copy, or notes that it did not exist. The table at that
 * moment is then its untouched rows, and the former values of the others.
 */

import type { Fragment, Sql } from "../database/mod.ts";

export interface SnapshotTable {
  readonly name: string;
  readonly columns: readonly string[];
  readonly primaryKey: readonly string[];
}

/** A snapshot that is not renewed for this long has lost its reader. */
export const ABANDONED_SECONDS = 120;

const PREFIX = "ilha_snapshot_";

/** SQL: whether a snapshot is open. Its reader relies on append-only tables not changing. */
export function isBeingCopied(sql: Sql): Fragment {
  return sql`exists (select from pg_namespace where starts_with(nspname, ${PREFIX}))`;
}

export class Snapshot {
  private constructor(
    readonly schema: string,
    private readonly tables: readonly SnapshotTable[],
  ) {}

  /** The moment is that of the transaction `sql`. It needs a server where none overlap. */
  static async take(sql: Sql, tables: readonly SnapshotTable[]): Promise<Snapshot> {
    const schema = PREFIX + crypto.randomUUID().replaceAll("-", "");
    await sql.unsafe(`
      create schema ${schema};
      create unlogged table ${schema}.snapshot_reader as select now() as seen_at;
      create function ${schema}.snapshot_end() returns trigger language plpgsql as $$
        begin delete from ${schema}.snapshot_reader; return null; end $$;
      ${tables.map((table) => copyOnWrite(schema, table)).join("")}`);
    return new Snapshot(schema, tables);
  }

  /** SQL for a table's rows at the moment, with the columns that were asked for. */
  rowsOf(name: string): string {
    const { columns, primaryKey } = this.tables.find((table) => table.name === name)!;
    return `(
      select ${list(columns)} from ${name} live where not exists (
        select from ${this.schema}.${name} former
        where (${list(primaryKey, "former.")}) = (${list(primaryKey, "live.")}))
      union all
      select ${list(columns)} from ${this.schema}.${name} where snapshot_existed)`;
  }

  /** Keeps the snapshot from being dropped. Throws if what was read from it may be wrong. */
  async renew(sql: Sql): Promise<void> {
    const { count } = await sql.unsafe(`update ${this.schema}.snapshot_reader set seen_at = now()`);
    if (count === 0) throw new Error("the realm was replaced while it was being read");
  }

  async drop(sql: Sql): Promise<void> {
    await sql.unsafe(`drop schema if exists ${this.schema} cascade`);
  }
}

/**
 * SQL that drops the snapshots whose readers have gone, and their triggers with them. A crash
 * empties unlogged tables, so no snapshot outlives one.
 */
export function dropSnapshots(idleSeconds: number): string {
  return `do $$
    declare name text; is_read boolean;
    begin
      for name in select nspname from pg_namespace where starts_with(nspname, '${PREFIX}') loop
        execute format('select exists (select from %I.snapshot_reader where seen_at > $1)', name)
          into is_read using now() - interval '${idleSeconds} seconds';
        if not is_read then execute format('drop schema %I cascade', name); end if;
      end loop;
    end $$`;
}

function copyOnWrite(schema: string, { name, columns, primaryKey }: SnapshotTable): string {
  const copy = `${schema}.${name}`;
  return `
    create unlogged table ${copy} as
      select ${list(columns)}, true as snapshot_existed from ${name} with no data;
    alter table ${copy} add primary key (${list(primaryKey)});
    create function ${copy}() returns trigger language plpgsql as $$
    begin
      if tg_op <> 'INSERT' then
        insert into ${copy} values (${list(columns, "old.")}, true) on conflict do nothing;
      end if;
      if tg_op <> 'DELETE' then
        insert into ${copy} (${list(primaryKey)}, snapshot_existed)
        values (${list(primaryKey, "new.")}, false) on conflict do nothing;
      end if;
      return null;
    end $$;
    create trigger ${schema} after insert or update or delete on ${name}
      for each row execute function ${copy}();
    create trigger ${schema}_end after truncate on ${name}
      execute function ${schema}.snapshot_end();`;
}

function list(columns: readonly string[], prefix = ""): string {
  return columns.map((column) => `${prefix}"${column}"`).join(", ");
}
