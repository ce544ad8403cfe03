/** A fresh database for each test. */

import { connect, type Database } from "../../platform/database/mod.ts";
import { startEmbedded } from "../../platform/embedded/mod.ts";
import { migrate } from "../../platform/migrations/mod.ts";
import { createDataFolder } from "./embedded.ts";
import { findPostgres, startPostgres } from "./postgres.ts";

export type Engine = "postgres" | "embedded";

export interface TestDatabase extends AsyncDisposable {
  database: Database;
  /** For other pools and for child processes. */
  url: string;
  engine: Engine;
}

export interface TestDatabaseOptions {
  /** Default: Postgres, or the embedded database on a machine without one. */
  engine?: Engine;
  /** Default true. */
  migrated?: boolean;
}

type Body = (database: Database, context: TestDatabase) => Promise<void>;

const GIVEN_SERVER = Deno.env.get("ILHA_TEST_POSTGRES");
/** A migrated database on that server. Copying it costs a fraction of migrating. */
const TEMPLATE = Deno.env.get("ILHA_TEST_TEMPLATE");

/** False on a machine with no Postgres, where tests that need one are skipped. */
const hasPostgres: boolean = Boolean(GIVEN_SERVER || findPostgres());
export const DEFAULT_ENGINE: Engine = hasPostgres ? "postgres" : "embedded";

/** `await using fresh = await createTestDatabase()`. */
export async function createTestDatabase(
  { engine = DEFAULT_ENGINE, migrated = true }: TestDatabaseOptions = {},
): Promise<TestDatabase> {
  const { url, release } =
    await (engine === "postgres" ? borrowPostgres(migrated) : borrowEmbedded());
  const database = connect(url, { queryTimeoutSeconds: 60 });
  if (migrated) await migrate(database);
  return {
    database,
    url,
    engine,
    async [Symbol.asyncDispose]() {
      await database.end({ timeout: 1 });
      await release();
    },
  };
}

/** A test on a fresh, migrated database. */
export function databaseTest(name: string, body: Body, options: TestDatabaseOptions = {}): void {
  Deno.test(name, { ignore: options.engine === "postgres" && !hasPostgres }, async () => {
    await using fresh = await createTestDatabase(options);
    await body(fresh.database, fresh);
  });
}

/** The same test twice: on Postgres and on the embedded database. */
export function bothEnginesTest(name: string, body: Body, options: TestDatabaseOptions = {}): void {
  for (const engine of ["postgres", "embedded"] as const) {
    databaseTest(`${name} (${engine})`, body, { ...options, engine });
  }
}

/** Pools that share nothing, as those of separate programs. */
export function openPools(url: string, count: number): Database[] & AsyncDisposable {
  const pools = Array.from({ length: count }, () => connect(url, { queryTimeoutSeconds: 60 }));
  const close = async (): Promise<void> =>
    void await Promise.all(pools.map((pool) => pool.end({ timeout: 1 })));
  return Object.assign(pools, { [Symbol.asyncDispose]: close });
}

interface Borrowed {
  url: string;
  release(): Promise<void>;
}

let serverUrl: Promise<string> | undefined;

async function borrowPostgres(migrated: boolean): Promise<Borrowed> {
  serverUrl ??= GIVEN_SERVER
    ? Promise.resolve(GIVEN_SERVER)
    : startPostgres(findPostgres()!).then(({ url }) => url);
  const server = await serverUrl;
  const name = `ilha_test_${crypto.randomUUID().replaceAll("-", "")}`;
  await execute(server, `create database ${name} template ${migrated && TEMPLATE || "template0"}`);
  return {
    url: Object.assign(new URL(server), { pathname: name }).href,
    release: () => execute(server, `drop database ${name} with (force)`),
  };
}

/** Gives its name. */
export async function createTemplate(server: string): Promise<string> {
  const name = "ilha_test_template";
  await execute(server, `create database ${name} template template0`);
  const database = connect(Object.assign(new URL(server), { pathname: name }).href);
  await migrate(database).finally(() => database.end());
  return name;
}

/** Emptied embedded databases, which serve the file's next test and end with the file. */
const spareUrls: string[] = [];

async function borrowEmbedded(): Promise<Borrowed> {
  const url = spareUrls.pop() ?? await startSpare();
  return {
    url,
    async release() {
      await execute(url, "drop schema public cascade; create schema public");
      spareUrls.push(url);
    },
  };
}

async function startSpare(): Promise<string> {
  const folder = await createDataFolder();
  const { url, process } = await startEmbedded(folder.path);
  process.unref();
  addEventListener("unload", () => {
    process.kill("SIGKILL");
    Deno.removeSync(folder.path, { recursive: true });
  });
  return url;
}

async function execute(url: string, statement: string): Promise<void> {
  const database = connect(url, { queryTimeoutSeconds: 120 });
  await database.unsafe(statement).finally(() => database.end());
}
