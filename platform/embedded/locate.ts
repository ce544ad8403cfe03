import { existsSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_URL, readEnvironment } from "../config.ts";
import { FORM } from "../release.ts";
import { claimFolder, filesOf } from "./folder.ts";
import { startEmbedded } from "./launch.ts";

/** Where a realm's database is. Disposing of it stops only what was started to reach it. */
export interface DatabasePlace extends AsyncDisposable {
  url: string;
  embedded: boolean;
}

export const DEFAULT_DATA_FOLDER: string = FORM === "source" ? "data" : userDataFolder();

/** An installed Ilha finds the same realm from any directory, and keeps it apart from its code. */
function userDataFolder(): string {
  const home = Deno.env.get("HOME");
  const shared = Deno.env.get("XDG_DATA_HOME") || home && join(home, ".local", "share");
  return shared ? join(shared, "ilha") : "data";
}

/**
 * Finds the database for a tool: the embedded one in `folder`, else `DATABASE_URL`, else the
 * embedded one in the default folder. A running one is shared, and a stopped one is started.
 * A folder with no database is taken for a typing mistake, unless `create` is set.
 */
export async function locateDatabase(
  folder?: string,
  { create = false }: { create?: boolean } = {},
): Promise<DatabasePlace> {
  const stopNothing = { [Symbol.asyncDispose]: () => Promise.resolve() };
  if (folder === undefined) {
    const url = readEnvironment({ DATABASE_URL: DATABASE_URL.optional() }).DATABASE_URL;
    if (url) return { url, embedded: false, ...stopNothing };
    folder = DEFAULT_DATA_FOLDER;
  }
  if (!create && !existsSync(filesOf(folder))) {
    throw new Error(
      `there is no database in ${folder}: give a realm's folder as --data, or set DATABASE_URL`,
    );
  }
  const claim = await claimFolder(folder);
  if ("holder" in claim) return { url: claim.holder.url, embedded: true, ...stopNothing };
  claim.lock.close();
  const started = await startEmbedded(folder);
  return { url: started.url, embedded: true, [Symbol.asyncDispose]: started[Symbol.asyncDispose] };
}
