/**
 * A fixture is a folder that one release wrote, and that is never changed:
 *
 *   data.tar.br        a stopped realm's embedded database
 *   realm.backup.gz    a backup of the same realm
 *   expected.json      the release's migrations, the tables' digests, and one player
 */

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { sha256 } from "../../platform/secrets.ts";

export const FIXTURES = fileURLToPath(new URL("fixtures", import.meta.url));
const MIGRATIONS = new URL("../../platform/migrations/", import.meta.url);

/** The digest of each migration's SQL, by file. */
export async function migrationDigests() {
  const names = [...Deno.readDirSync(MIGRATIONS)].map(({ name }) => name)
    .filter((name) => /^\d+_/.test(name)).sort();
  const modules = await Promise.all(names.map((name) => import(new URL(name, MIGRATIONS).href)));
  return Object.fromEntries(names.map((name, place) => [name, sha256(modules[place].default)]));
}

/** Digests the given columns of each table, so that a later column changes nothing. */
export function tableDigests(contents, tables) {
  return Object.fromEntries(
    Object.entries(tables).map(([name, { columns }]) => {
      const rows = contents[name].map((text) => JSON.parse(text))
        // A restore adds its own line to the audit log, and so does a migration.
        .filter(({ action }) => name !== "audit_log" || !["restore", "migrate"].includes(action))
        .map((row) => JSON.stringify(columns.map((column) => row[column]))).sort();
      return [name, { columns, rows: rows.length, sha256: sha256(rows.join("\n")) }];
    }),
  );
}

/** What a client has been told that its character is. */
export function fortuneOf({ bag, equipment, progress: { level, experience, goal } }) {
  const counts = Object.fromEntries([...bag].map(([key, { count }]) => [key, count]));
  return { level, experience, goal, equipment, bag: counts };
}

export async function packDatabase(dataFolder, fixture) {
  const archive = join(dataFolder, "data.tar");
  await tar("-cf", archive, "--numeric-owner", "-C", dataFolder, "database");
  // Postgres keeps three near copies of its catalogue, which only a wide window finds.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  const packed = brotliCompressSync(await Deno.readFile(archive), { params });
  await Deno.writeFile(join(fixture, "data.tar.br"), packed);
}

export async function unpackDatabase(fixture, dataFolder) {
  const archive = join(dataFolder, "data.tar");
  const packed = await Deno.readFile(join(fixture, "data.tar.br"));
  await Deno.writeFile(archive, brotliDecompressSync(packed));
  await tar("-xof", archive, "-C", dataFolder);
  await Deno.remove(archive);
}

async function tar(...args) {
  const { success } = await new Deno.Command("tar", { args }).spawn().status;
  if (!success) throw new Error(`tar ${args.join(" ")} failed`);
}
