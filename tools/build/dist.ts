/** Writes `dist/`, so that a reader never meets half a file or a manifest without its files. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { assetFile, ENCODINGS, isText, type Manifest } from "../../platform/http/assets.ts";
import { contentHash } from "./output.ts";

/** The last level takes nearly twice as long, for one percent. */
const BROTLI_QUALITY = 10;

export function writeWhole(path: string, content: Uint8Array): void {
  Deno.writeFileSync(`${path}.part`, content);
  Deno.renameSync(`${path}.part`, path);
}

/** Waits for any other build to end. The lock goes with the file, or with a process that dies. */
export async function lockDist(directory: string): Promise<Disposable> {
  await Deno.mkdir(join(directory, "static"), { recursive: true });
  const file = await Deno.open(join(directory, "build.lock"), { create: true, write: true });
  await file.lock(true);
  return file;
}

export function hasAsset(directory: string, name: string, hash: string): boolean {
  return existsSync(join(directory, "static", assetFile(name, hash)));
}

/** Stores an asset under its hash, which it returns. */
export function writeAsset(directory: string, name: string, content: Uint8Array): string {
  const hash = contentHash(content);
  if (hasAsset(directory, name, hash)) return hash;
  const path = join(directory, "static", assetFile(name, hash));
  if (isText(name)) {
    const params = { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY };
    writeWhole(path + ENCODINGS.br, brotliCompressSync(content, { params }));
    writeWhole(path + ENCODINGS.gzip, gzipSync(content, { level: 9 }));
  }
  writeWhole(path, content);
  return hash;
}

/** Publishes a build. The one before stays, for a program that is loading it just now. */
export function writeManifest(directory: string, manifest: Manifest, previous: Manifest): void {
  const text = JSON.stringify(manifest, null, 2);
  writeWhole(join(directory, "manifest.json"), new TextEncoder().encode(text));
  const kept = [...Object.values(manifest), ...Object.values(previous)].flatMap((target) =>
    Object.entries(target.hashes).map(([name, hash]) => assetFile(name, hash))
  );
  for (const { name } of Deno.readDirSync(join(directory, "static"))) {
    if (!kept.some((file) => name.startsWith(file))) {
      Deno.removeSync(join(directory, "static", name));
    }
  }
}
