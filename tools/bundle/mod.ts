/** Keeps dist/bundles/ up to date: each program as one file that needs nothing but Deno. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { DIST_DIRECTORY, type Manifest } from "../../platform/http/assets.ts";
import { type Program, PROGRAMS } from "../../platform/release.ts";
import { build } from "../build/build.ts";
import { stopBundler } from "../build/bundle.ts";
import { writeWhole } from "../build/dist.ts";
import { settledStamp, stampOf } from "../build/output.ts";
import { ROOT } from "../check/sources.ts";
import { linkPrograms, packAssets } from "./link.ts";

export const BUNDLES_DIRECTORY: string = join(DIST_DIRECTORY, "bundles");

const BUNDLED = (Object.keys(PROGRAMS) as Program[]).filter((name) => name !== "build");
const OWN_SOURCES = ["deno.lock", "tools/bundle/link.ts"];
/** The embedded database loads these from beside its bundle. */
const PGLITE_FILES = ["pglite.wasm", "pglite.data", "initdb.wasm"];
const PGLITE_FOLDER = join(ROOT, "node_modules", "@electric-sql", "pglite", "dist");

const RECORD_PATH = join(DIST_DIRECTORY, "bundles.json");
const BundleRecord = z.object({
  stamp: z.string(),
  sources: z.array(z.string()),
  files: z.array(z.string()),
});

/** Gives the names of the files in `BUNDLES_DIRECTORY`, at once if nothing has changed. */
export async function bundlePrograms(): Promise<string[]> {
  await Deno.mkdir(BUNDLES_DIRECTORY, { recursive: true });
  using lock = await Deno.open(join(DIST_DIRECTORY, "bundles.lock"), { create: true, write: true });
  await lock.lock(true);
  const manifest = await build({ onBuilding: (name) => console.error(`Building ${name}...`) });
  const assets = JSON.stringify(Object.values(manifest).map(({ hashes }) => hashes));
  const last = readRecord();
  if (
    last && last.stamp === stampOf(last.sources, assets) &&
    last.files.every((name) => existsSync(join(BUNDLES_DIRECTORY, name)))
  ) return last.files;

  console.error("Bundling the programs...");
  const startMs = Date.now();
  const { sources, files } = await writeBundles(manifest);
  const record = { stamp: settledStamp(sources, assets, startMs), sources, files };
  await Deno.writeTextFile(RECORD_PATH, JSON.stringify(record));
  return files;
}

async function writeBundles(manifest: Manifest): Promise<{ sources: string[]; files: string[] }> {
  const output = await linkPrograms(BUNDLED).finally(stopBundler);
  packAssets(output, manifest);
  for (const name of PGLITE_FILES) {
    output.files.set(name, await Deno.readFile(join(PGLITE_FOLDER, name)));
  }
  for (const [name, content] of output.files) writeWhole(join(BUNDLES_DIRECTORY, name), content);
  return { sources: [...OWN_SOURCES, ...output.sources], files: [...output.files.keys()] };
}

function readRecord(): z.infer<typeof BundleRecord> | undefined {
  try {
    return BundleRecord.parse(JSON.parse(Deno.readTextFileSync(RECORD_PATH)));
  } catch {
    return undefined;
  }
}
