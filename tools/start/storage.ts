/** What a realm keeps between starts: its database, its backups and the panoptico's token. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { causeOf } from "../../platform/cli.ts";
import { DATABASE_URL, readEnvironment } from "../../platform/config.ts";
import { type Database, openDatabase } from "../../platform/database/mod.ts";
import { type EmbeddedDatabase, startEmbedded } from "../../platform/embedded/mod.ts";
import type { Log } from "../../platform/log.ts";
import { scheduleBackups } from "../../platform/operations/mod.ts";
import { PANOPTICO_TOKEN } from "../../platform/portrait.ts";
import { randomToken } from "../../platform/secrets.ts";
import type { RealmSettings } from "./options.ts";
import { retryDelayMs } from "./service.ts";

const EMBEDDED_BACKUP_HOURS = 6;

/** The realm's database, migrated. */
export interface Storage extends AsyncDisposable {
  readonly url: string;
  readonly database: Database;
  readonly embedded: boolean;
}

/** Connects to `DATABASE_URL`, or else runs the embedded database of the data folder. */
export async function openStorage(folder: string, log: Log): Promise<Storage> {
  await using stack = new AsyncDisposableStack();
  const given = readEnvironment({ DATABASE_URL: DATABASE_URL.optional() }).DATABASE_URL;
  const url = given ?? stack.use(await keepEmbedded(folder, log)).url;
  const database = await openDatabase(url, { program: "start", connections: 2 });
  stack.defer(() => database.end({ timeout: 1 }));
  const owned = stack.move();
  return { url, database, embedded: !given, [Symbol.asyncDispose]: () => owned.disposeAsync() };
}

/** A Postgres usually has backups of its own, so there they are made only when asked for. */
export function keepBackups(
  { data, backupHours, backupKeep: keep }: RealmSettings,
  { database, embedded }: Storage,
  log: Log,
): AsyncDisposable | undefined {
  const everyHours = backupHours ?? (embedded ? EMBEDDED_BACKUP_HOURS : 0);
  if (everyHours === 0) return undefined;
  return scheduleBackups({ database, directory: join(data, "backups"), log, everyHours, keep });
}

/** Starts the embedded database, and again at the same address if it ever dies. */
async function keepEmbedded(folder: string, log: Log): Promise<AsyncDisposable & { url: string }> {
  let running: EmbeddedDatabase | undefined = await startEmbedded(folder);
  const { url } = running;
  const stopping = new AbortController();
  const stopped = new Promise((resolve) => stopping.signal.addEventListener("abort", resolve));

  async function keepRunning(): Promise<void> {
    for (let delayMs = 0; !stopping.signal.aborted;) {
      const startMs = performance.now();
      if (running) await Promise.race([running.process.status, stopped]);
      await running?.[Symbol.asyncDispose]();
      const cause = await running?.exitCause || undefined;
      running = undefined;
      if (stopping.signal.aborted) return;
      delayMs = retryDelayMs(delayMs, performance.now() - startMs);
      log.error({ service: "database", cause, delayMs }, "ended; starting it again");
      if (!await sleep(delayMs, true, stopping).catch(() => false)) return;
      running = await startEmbedded(folder, url).catch((err) => {
        log.error({ err }, "cannot start the embedded database");
        return undefined;
      });
    }
    await running?.[Symbol.asyncDispose]();
  }

  const kept = keepRunning();
  return {
    url,
    async [Symbol.asyncDispose](): Promise<void> {
      stopping.abort();
      await kept;
    },
  };
}

export interface Token {
  readonly value: string;
  /** Where it is kept, unless it came from the environment. */
  readonly path?: string;
}

/** `PANOPTICO_TOKEN`, or else the one kept in the data folder, which is made on first use. */
export async function panopticoToken(folder: string): Promise<Token> {
  const given = readEnvironment({ PANOPTICO_TOKEN: PANOPTICO_TOKEN.optional() }).PANOPTICO_TOKEN;
  if (given) return { value: given };
  const path = join(folder, "panoptico.token");
  try {
    if (!existsSync(path)) {
      await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
      await Deno.writeTextFile(path, `${randomToken(24)}\n`, { mode: 0o600 });
    }
  } catch (cause) {
    throw new Error(`cannot use ${folder} as the data folder: ${causeOf(cause)}`, { cause });
  }
  const { data: value, error } = PANOPTICO_TOKEN.safeParse((await Deno.readTextFile(path)).trim());
  if (error) throw new Error(`the token in ${path} ${error.issues[0].message}: delete that file`);
  return { value, path };
}
