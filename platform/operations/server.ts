import type { Sql } from "../database/mod.ts";

/** What the database server says about itself. */
export interface ServerFacts {
  /** PGlite, where all clients share one backend. */
  readonly embedded: boolean;
  readonly majorVersion: number;
  readonly encoding: string;
  readonly readOnly: boolean;
  /** Whether a commit is on the disk by the time that it is acknowledged. */
  readonly durable: boolean;
  readonly connections: number;
  readonly maxConnections: number;
  readonly megabytes: number;
}

/** Needs no table of ours. */
export async function readServerFacts(sql: Sql): Promise<ServerFacts> {
  const [facts] = await sql<ServerFacts[]>`
    select version() ~* 'pglite|emscripten|wasm' as embedded,
      current_setting('server_version_num')::integer / 10000 as major_version,
      current_setting('server_encoding') as encoding,
      current_setting('transaction_read_only') = 'on' as read_only,
      current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as durable,
      (select count(*) from pg_stat_activity where datname is not null) as connections,
      current_setting('max_connections')::integer as max_connections,
      pg_database_size(current_database()) / 1000000 as megabytes`;
  return facts;
}
