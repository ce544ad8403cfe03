/**
 * A data folder holds:
 *
 *   database/       Postgres's files
 *   database.lock   locked by the process that has them open; the system unlocks it if that dies
 *   database.json   how to reach that process, while it serves
 */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { causeOf } from "../cause.ts";
import { makeFolder } from "../disk.ts";

const Address = z.object({ url: z.string(), pid: z.int() });
export type Address = z.infer<typeof Address>;

export type FolderClaim = { lock: Deno.FsFile } | { holder: Address };

/** Long enough for the holder to finish its first start, or its stop, on a slow machine. */
const LOCK_WAIT_MS = 90_000;

export function filesOf(folder: string): string {
  return join(folder, "database");
}

/** Takes the folder's lock, or else learns who serves it. Waits out a holder's start or stop. */
export async function claimFolder(folder: string): Promise<FolderClaim> {
  const lock = await openLock(folder);
  const deadline = performance.now() + LOCK_WAIT_MS;
  while (!await lock.tryLock(true)) {
    const holder = await readAddress(folder);
    if (holder || performance.now() > deadline) {
      lock.close();
      if (holder) return { holder };
      throw new Error(`the data folder ${folder} is locked by a process that does not answer`);
    }
    await sleep(100);
  }
  withdrawAddress(folder);
  return { lock };
}

export function lockedError(folder: string, { pid }: Address): Error {
  return new Error(
    `the data folder ${folder} is locked by process ${pid}: stop that realm, or use another --data`,
  );
}

export async function publishAddress(folder: string, address: Address): Promise<void> {
  await Deno.writeTextFile(addressPath(folder), JSON.stringify(address), { mode: 0o600 });
}

export function withdrawAddress(folder: string): void {
  rmSync(addressPath(folder), { force: true });
}

async function readAddress(folder: string): Promise<Address | undefined> {
  try {
    return Address.parse(JSON.parse(await Deno.readTextFile(addressPath(folder))));
  } catch (error) {
    if (error instanceof Deno.errors.PermissionDenied) throw error;
    return undefined;
  }
}

/** Makes the folder if it is missing, and opens its lock file without locking it. */
export async function openLock(folder: string): Promise<Deno.FsFile> {
  try {
    await makeFolder(folder);
    return await Deno.open(join(folder, "database.lock"), { create: true, write: true });
  } catch (cause) {
    throw new Error(`cannot use ${folder} as the data folder: ${causeOf(cause)}`, { cause });
  }
}

function addressPath(folder: string): string {
  return join(folder, "database.json");
}
