/** Backups at an interval, of which the newest few are kept. */

import { join } from "node:path";
import { PeriodicTask } from "../../periodic_task.ts";
import type { Database } from "../../database/mod.ts";
import { makeFolder } from "../../disk.ts";
import type { Log } from "../../log.ts";
import { backUp } from "./back_up.ts";

export interface ScheduleOptions {
  readonly database: Database;
  readonly directory: string;
  readonly log: Log;
  /** Default 6. */
  readonly everyHours?: number;
  /** How many to keep. Default 12. */
  readonly keep?: number;
}

export interface ScheduledBackup {
  readonly path: string;
  readonly at: Date;
}

/** Only files with such a name are ever deleted. */
const NAME = /^scheduled-(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.backup\.gz$/;
/** The first backup waits this long, so as not to slow the start of the realm. */
const FIRST_DELAY_MS = 10_000;
const RETRY_MS = 300_000;
/** Timers stop while a laptop sleeps, so the wall clock is read at least this often. */
const CLOCK_CHECK_MS = 600_000;

/** The interval runs from the newest backup in the directory, so restarts don't put it off. */
export function scheduleBackups(options: ScheduleOptions): AsyncDisposable {
  const { database, directory, log, everyHours = 6, keep = 12 } = options;
  const everyMs = everyHours * 3_600_000;
  const stopping = new AbortController();
  const task = new PeriodicTask("backups", log, RETRY_MS, async () => {
    const [newest] = await listScheduledBackups(directory);
    const waitMs = newest === undefined ? 0 : newest.at.getTime() + everyMs - Date.now();
    // A backup dated in the future was made under a wrong clock, and must not delay the next.
    if (waitMs > 0 && waitMs <= everyMs) return Math.min(waitMs, CLOCK_CHECK_MS);

    await makeFolder(directory);
    const stamp = new Date().toISOString().replaceAll(":", "-");
    const path = join(directory, `scheduled-${stamp}.backup.gz`);
    const { rows } = await backUp(database, path, () => stopping.signal.throwIfAborted());
    log.info({ path, accounts: rows.accounts }, "made a backup");
    await prune(directory, keep, path);
    return everyMs;
  });
  task.runWithin(Math.min(FIRST_DELAY_MS, everyMs));
  return {
    [Symbol.asyncDispose](): Promise<void> {
      stopping.abort(new Error("the realm is stopping"));
      return task.stop();
    },
  };
}

/** Newest first. */
export async function listScheduledBackups(directory: string): Promise<ScheduledBackup[]> {
  const entries = await Array.fromAsync(Deno.readDir(directory)).catch((error) => {
    if (error instanceof Deno.errors.NotFound) return [];
    throw error;
  });
  return entries.flatMap(({ name }) => {
    const [, hour, minute, second] = NAME.exec(name) ?? [];
    if (hour === undefined) return [];
    return { path: join(directory, name), at: new Date(`${hour}:${minute}:${second}`) };
  }).sort((a, b) => b.at.getTime() - a.at.getTime());
}

async function prune(directory: string, keep: number, justMade: string): Promise<void> {
  const others = (await listScheduledBackups(directory)).filter(({ path }) => path !== justMade);
  for (const { path } of others.slice(keep - 1)) await Deno.remove(path);
}
