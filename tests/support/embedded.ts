/** Embedded databases for tests, without paying for PGlite's slow first start each time. */

import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startEmbedded } from "../../platform/embedded/mod.ts";

/** Beside the installed package, so that a new version of it gets a new template. */
const TEMPLATE = join(
  Deno.realPathSync(fileURLToPath(import.meta.resolve("@electric-sql/pglite"))),
  "../../../.ilha-empty-database",
);

export interface TemporaryFolder extends AsyncDisposable {
  path: string;
}

/** An empty folder that is deleted with all it holds. */
export async function temporaryFolder(): Promise<TemporaryFolder> {
  const path = await Deno.makeTempDir({ prefix: "ilha-test-" });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

/** A temporary data folder that holds a stopped embedded database with no tables. */
export async function createDataFolder(): Promise<TemporaryFolder> {
  if (!existsSync(TEMPLATE)) await createTemplate();
  const folder = await temporaryFolder();
  await cp(TEMPLATE, folder.path, { recursive: true });
  return folder;
}

async function createTemplate(): Promise<void> {
  const draft = `${TEMPLATE}-${crypto.randomUUID()}`;
  await (await startEmbedded(draft))[Symbol.asyncDispose]();
  // Another test may have been quicker.
  await Deno.rename(draft, TEMPLATE).catch(() => Deno.remove(draft, { recursive: true }));
}
