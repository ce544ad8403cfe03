/** A realm's packs, or one of their models, by its hash. */

import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { Refusal } from "../../platform/http/mod.ts";
import { readContentFile } from "../../platform/packs/store.ts";
import type { Context, Handlers } from "../context.ts";

const MAX_CACHED_BYTES = 32 * 1024 * 1024;

interface File {
  readonly json: string;
  readonly zipped: Uint8Array<ArrayBuffer>;
}

/** Oldest first. A crowd that asks at once shares one read. */
const cache = new Map<string, { file: Promise<File | undefined>; bytes: number }>();

async function load(context: Context, hash: string): Promise<File | undefined> {
  let json: string | undefined;
  try {
    json = await readContentFile(context.env.database, hash);
  } finally {
    if (json === undefined) cache.delete(hash);
  }
  if (json === undefined) return undefined;
  cache.get(hash)!.bytes = json.length;
  let total = cache.values().reduce((sum, { bytes }) => sum + bytes, 0);
  for (const [oldest, { bytes }] of cache) {
    if (total > MAX_CACHED_BYTES && bytes > 0 && cache.delete(oldest)) total -= bytes;
  }
  return { json, zipped: new Uint8Array(await promisify(gzip)(json)) };
}

export const handlers: Handlers = {
  async GET(context) {
    const hash = context.req.param("hash")!;
    if (/^[0-9a-f]{20}$/.test(hash) && !cache.has(hash)) {
      cache.set(hash, { file: load(context, hash), bytes: 0 });
    }
    const file = await cache.get(hash)?.file;
    if (!file) throw new Refusal(404, "not_found");
    const headers = {
      "content-type": "application/json",
      "cache-control": "public, max-age=31536000, immutable",
      "vary": "accept-encoding",
    };
    return /\bgzip\b/.test(context.req.header("accept-encoding") ?? "")
      ? context.body(file.zipped, 200, { ...headers, "content-encoding": "gzip" })
      : context.body(file.json, 200, headers);
  },
};
