import { join } from "node:path";
import {
  assetFile,
  DIST_DIRECTORY,
  ENCODINGS,
  isText,
  type Manifest,
} from "../../platform/http/assets.ts";

/** The most that a browser may have to fetch, gzipped, before play starts. */
export const PLAY_BUDGET_BYTES = 350_000;

const PLAY_TARGETS = ["theme", "terrain", "game"];

export interface AssetSize {
  readonly target: string;
  readonly name: string;
  readonly bytes: number;
  readonly gzipBytes: number;
  readonly brotliBytes: number;
}

export function assetSizes(manifest: Manifest, directory = DIST_DIRECTORY): AssetSize[] {
  return Object.entries(manifest).flatMap(([target, { hashes }]) =>
    Object.entries(hashes).map(([name, hash]) => {
      const path = join(directory, "static", assetFile(name, hash));
      const size = (suffix: string): number =>
        Deno.statSync(isText(name) ? path + suffix : path).size;
      return {
        target,
        name,
        bytes: size(""),
        gzipBytes: size(ENCODINGS.gzip),
        brotliBytes: size(ENCODINGS.br),
      };
    })
  );
}

/** Counts gzip, since browsers ask for Brotli only over TLS. */
export function bytesBeforePlay(sizes: readonly AssetSize[]): number {
  return sizes.filter((size) => PLAY_TARGETS.includes(size.target))
    .reduce((sum, size) => sum + size.gzipBytes, 0);
}
