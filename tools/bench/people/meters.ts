/** What the channels, the database and the load generator spend. */

import process from "node:process";
// @ts-types="@types/pidusage"
import pidusage from "pidusage";
import { connect, type Database } from "../../../platform/database/mod.ts";
import type { PostgresServer } from "../../../tests/support/postgres.ts";

/** A statement that names one of these tables is there for people. */
const PEOPLE_TABLES = "realm_events|friendships|invitations";

const METERS = [
  "seconds",
  "channelCpuMs",
  "generatorCpuMs",
  "statements",
  "peopleStatements",
  "peopleDatabaseMs",
] as const;

export type Spent = Record<typeof METERS[number], number>;

/** Has Postgres count the statements that it runs. */
export async function countStatements(postgres: PostgresServer): Promise<void> {
  const run = async (statement: string): Promise<void> => {
    const database = connect(postgres.url);
    await database.unsafe(statement).finally(() => database.end());
  };
  await run("create schema meters; create extension pg_stat_statements schema meters");
  await run("alter system set shared_preload_libraries = pg_stat_statements");
  await postgres.restart("shutdown", 0);
  await run("alter system set pg_stat_statements.track_planning = on");
  await run("select pg_reload_conf()");
}

/** What was spent while `work` ran. */
export async function measure(
  database: Database,
  pids: readonly number[],
  work: () => Promise<void>,
): Promise<Spent> {
  const before = await read(database, pids);
  await work();
  const after = await read(database, pids);
  return each((name) => after[name] - before[name]);
}

export function total(phases: readonly Spent[]): Spent {
  return each((name) => phases.reduce((sum, phase) => sum + phase[name], 0));
}

function each(valueOf: (name: keyof Spent) => number): Spent {
  return Object.fromEntries(METERS.map((name) => [name, valueOf(name)])) as Spent;
}

async function read(database: Database, pids: readonly number[]): Promise<Spent> {
  const [counts] = await database<Spent[]>`
    select sum(calls)::float8 as statements, sum(calls * is_people)::float8 as people_statements,
      sum((total_plan_time + total_exec_time) * is_people) as people_database_ms
    from meters.pg_stat_statements, lateral (select (query ~ ${PEOPLE_TABLES})::int as is_people) kind`;
  const channels = await Promise.all(pids.map((pid) => pidusage(pid))).catch(() => {
    throw new Error("a channel ended during the run");
  });
  const { user, system } = process.cpuUsage();
  return {
    ...counts,
    seconds: performance.now() / 1000,
    channelCpuMs: channels.reduce((sum, { ctime }) => sum + ctime, 0),
    generatorCpuMs: (user + system) / 1000,
  };
}
