import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DATABASE_URL, readEnvironment } from "../../platform/config.ts";
import { type Database, openDatabase } from "../../platform/database/mod.ts";
import { type EmbeddedDatabase, startEmbedded } from "../../platform/embedded/mod.ts";
import type { Log } from "../../platform/log.ts";
import { scheduleBackups } from "../../platform/operations/mod.ts";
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

  async function revive(): Promise<void> {
    for (let delayMs = 0; !stopping.signal.aborted;) {
      const startMs = performance.now();
      if (running) await Promise.race([running.process.status, stopped]);
      await running?.[Symbol.asyncDispose]();
      const cause = await running?.lastWords || undefined;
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

  const reviving = revive();
  return {
    url,
    async [Symbol.asyncDispose](): Promise<void> {
      stopping.abort();
      await reviving;
    },
  };
}
