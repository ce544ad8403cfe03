/** Making files and folders survive a power cut. A new or renamed file needs its folder synced. */

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Windows cannot sync a folder, and journals its entries by itself. */
export const CAN_SYNC_FOLDERS: boolean = Deno.build.os !== "windows";

/** Syncs the folder's list of names, and not what the files hold. */
export async function syncFolder(path: string): Promise<void> {
  if (!CAN_SYNC_FOLDERS) return;
  try {
    using folder = await Deno.open(path);
    await folder.sync();
  } catch (error) {
    if (!isUnsyncable(error)) throw error;
  }
}

/** As in Postgres, these pass: a folder may be writable but not readable, or its file system refuse. */
export function isUnsyncable(error: unknown): boolean {
  return /^(EACCES|EINVAL|EBADF)$/.test(Object(error).code);
}

/** Syncs a folder and everything in it. */
export async function syncTree(path: string): Promise<void> {
  for await (const { name, isDirectory } of Deno.readDir(path)) {
    if (isDirectory) await syncTree(join(path, name));
    else {
      using file = await Deno.open(join(path, name), { write: true });
      await file.sync();
    }
  }
  await syncFolder(path);
}

/** Makes a folder that only its owner may open, with any that are missing above it. */
export async function makeFolder(path: string): Promise<void> {
  const parents: string[] = [];
  for (let at = resolve(path); !existsSync(at) && at !== dirname(at);) {
    parents.push(at = dirname(at));
  }
  await Deno.mkdir(path, { recursive: true, mode: 0o700 });
  for (const parent of parents) await syncFolder(parent);
}
