/** The folder of recordings, which the channels of a machine share, and its bound. */

import { join } from "node:path";
import { EXTENSION } from "./blocks.ts";
import type { Header } from "./schemas.ts";

/** Only what bears a name of ours is ever counted or deleted. Rename a file to keep it. */
const OURS = /^\d{8}T\d{6}Z-[a-z]+-\d+-\d+\.ilharec$/;

/** Sorts by time: `20270131T120000Z-forest-7-9000.ilharec` is channel 7 from tick 9,000. */
export function fileNameOf({ startedAt, zone, channel, tick }: Header): string {
  return `${startedAt.replace(/[-:]|\.\d+/g, "")}-${zone}-${channel}-${tick}${EXTENSION}`;
}

/** Makes the folder, and deletes the recordings written longest ago until the rest fit. */
export async function makeRoom(folder: string, keepBytes: number): Promise<void> {
  await Deno.mkdir(folder, { recursive: true, mode: 0o700 });
  const files = [];
  for await (const { name, isFile } of Deno.readDir(folder)) {
    if (!isFile || !OURS.test(name)) continue;
    const path = join(folder, name);
    const info = await Deno.stat(path).catch(ignoreMissing);
    if (info) files.push({ path, size: info.size, writtenMs: Number(info.mtime) });
  }
  files.sort((a, b) => b.writtenMs - a.writtenMs || b.path.localeCompare(a.path, "en", NUMERIC));
  for (const { path, size } of files) {
    keepBytes -= size;
    if (keepBytes < 0) await Deno.remove(path).catch(ignoreMissing);
  }
}

const NUMERIC = { numeric: true };

/** Another channel may be making room too. */
function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof Deno.errors.NotFound)) throw error;
}
