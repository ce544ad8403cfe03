/** A fresh database for each test. */

import { connect, type Database } from "../../platform/database/mod.ts";
import { migrate } from "../../platform/migrations/mod.ts";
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

let serverUrl: Promise<string> | undefined;
let template: Promise<string> | undefined;

/** `await using fresh = await createTestDatabase()`. */
export async function createTestDatabase(options: TestDatabaseOptions = {}): Promise<TestDatabase> {
  const name = await createDatabase(
    options.migrated === false ? "template0" : await (template ??= createTemplate()),
  );
  const url = await urlOf(name);
  const database = connect(url);
  return {
    database,
    url,
    engine: "postgres",
    async [Symbol.asyncDispose]() {
      await database.end({ timeout: 1 });
      await administer(`drop database ${name} with (force)`);
    },
  };
}

/** A test on a fresh, migrated database. */
export function databaseTest(name: string, body: Body, options: TestDatabaseOptions = {}): void {
  Deno.test(name, async () => {
    await using fresh = await createTestDatabase(options);
    await body(fresh.database, fresh);
  });
}

/** The same test twice: on Postgres and on the embedded database. */
export function bothEnginesTest(name: string, body: Body, options: TestDatabaseOptions = {}): void {
  databaseTest(`${name} (postgres)`, body, options);
}

async function urlOf(name: string): Promise<string> {
  serverUrl ??= Promise.resolve(
    Deno.env.get("ILHA_TEST_POSTGRES") ?? startPostgres(findPostgres()!).then(({ url }) => url),
  );
  return Object.assign(new URL(await serverUrl), { pathname: name }).href;
}

async function administer(statement: string): Promise<void> {
  const database = connect(await urlOf("postgres"), { queryTimeoutSeconds: 120 });
  await database.unsafe(statement).finally(() => database.end());
}

async function createDatabase(from: string): Promise<string> {
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name} template ${from}`);
  return name;
}

async function createTemplate(): Promise<string> {
  const name = await createDatabase("template0");
  const database = connect(await urlOf(name));
  await migrate(database).finally(() => database.end());
  return name;
}
