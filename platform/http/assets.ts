/** Serves what `deno task build` made. */

import { Buffer } from "node:buffer";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";

export const DIST_DIRECTORY: string = fileURLToPath(new URL("../../dist", import.meta.url));

/** The terrain module has a fixed address, so its hash travels in the query. */
export const TERRAIN_ASSET = "terrain.js";
const TERRAIN_PATH = "/shared/terrain.js";

const manifestSchema = z.record(
  z.string(),
  z.object({
    /** A hash of the sources, by which the build knows that it has nothing to do. */
    stamp: z.string(),
    sources: z.array(z.string()),
    /** From an asset's plain name, such as `game.js`, to the hash of its content. */
    hashes: z.record(z.string(), z.string()),
  }),
);

/** `dist/manifest.json`: what each target of the build made. */
export type Manifest = z.infer<typeof manifestSchema>;

/** Text is stored compressed as well, best first. */
export const ENCODINGS = { br: ".br", gzip: ".gz" } as const;

const MEDIA_TYPES: Record<string, string> = {
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
};

export function mediaType(name: string): string {
  return MEDIA_TYPES[extname(name)] ?? "application/octet-stream";
}

export function isText(name: string): boolean {
  return /^text|xml$/.test(mediaType(name));
}

/** The asset's name in `dist/static/`. */
export function assetFile(name: string, hash: string): string {
  return name.replace(/\.\w+$/, `-${hash}$&`);
}

export function assetUrl(name: string, hash: string): string {
  return name === TERRAIN_ASSET ? `${TERRAIN_PATH}?v=${hash}` : `/static/${assetFile(name, hash)}`;
}

/** Only a bundle has this: files in base64, by their paths in dist/. */
declare const PACKED_ASSETS: Record<string, string> | undefined;

async function readBuilt(directory: string, path: string): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof PACKED_ASSETS === "undefined") return await Deno.readFile(join(directory, path));
  return new Uint8Array(Buffer.from(PACKED_ASSETS[path], "base64"));
}

/** Empty if nothing has been built, or if another release wrote it. */
export async function readManifest(directory: string): Promise<Manifest> {
  try {
    const text = new TextDecoder().decode(await readBuilt(directory, "manifest.json"));
    return manifestSchema.safeParse(JSON.parse(text)).data ?? {};
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof SyntaxError) return {};
    throw error;
  }
}

interface Asset {
  readonly name: string;
  readonly hash: string;
  /** By content encoding, best first, ending with `identity`. */
  readonly bodies: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;
}

async function readAsset(directory: string, name: string, hash: string): Promise<Asset> {
  const file = `static/${assetFile(name, hash)}`;
  const bodies = new Map<string, Uint8Array<ArrayBuffer>>();
  for (const [encoding, suffix] of Object.entries({ ...isText(name) && ENCODINGS, identity: "" })) {
    bodies.set(encoding, await readBuilt(directory, file + suffix));
  }
  return { name, hash, bodies };
}

function acceptedEncodings(request: Request): string[] {
  return (request.headers.get("accept-encoding") ?? "").split(",")
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(";")[0].trim())
    .concat("identity");
}

/** One build's files, held in memory, so that a later build can't affect a running program. */
export class Assets {
  readonly #urls = new Map<string, string>();
  readonly #byPath = new Map<string, Asset>();

  static async load(targets: readonly string[], directory = DIST_DIRECTORY): Promise<Assets> {
    const manifest = await readManifest(directory);
    const assets = new Assets();
    for (const target of targets) {
      if (!manifest[target]) throw new Error(`"${target}" is not built: run \`deno task build\``);
      for (const [name, hash] of Object.entries(manifest[target].hashes)) {
        const url = assetUrl(name, hash);
        assets.#urls.set(name, url);
        assets.#byPath.set(url.split("?")[0], await readAsset(directory, name, hash));
      }
    }
    return assets;
  }

  /** Where a page finds an asset, or undefined if the build made none of that name. */
  url(name: string): string | undefined {
    return this.#urls.get(name);
  }

  /** The answer to a request for an asset, or undefined if it asks for something else. */
  respond(request: Request): Response | undefined {
    const url = new URL(request.url);
    const asset = this.#byPath.get(url.pathname);
    if (!asset || !["GET", "HEAD"].includes(request.method)) return undefined;
    // Only an address that names this very content may be kept for ever.
    const isPinned = url.pathname + url.search === this.#urls.get(asset.name);
    const tag = `W/"${asset.hash}"`;
    const headers = new Headers({
      "content-type": mediaType(asset.name),
      "cache-control": isPinned ? "public, max-age=31536000, immutable" : "no-cache",
      etag: tag,
      vary: "accept-encoding",
    });
    if (request.headers.get("if-none-match") === tag) {
      return new Response(null, { status: 304, headers });
    }
    const accepted = acceptedEncodings(request);
    const [encoding, body] = [...asset.bodies].find(([name]) => accepted.includes(name))!;
    if (encoding !== "identity") headers.set("content-encoding", encoding);
    return new Response(body, { headers });
  }
}
