/** Puts what browsers load inside the programs that serve it. platform/http/assets.ts unpacks it. */

import { Buffer } from "node:buffer";
import { join } from "node:path";
import {
  assetFile,
  DIST_DIRECTORY,
  ENCODINGS,
  isText,
  type Manifest,
} from "../../platform/http/assets.ts";
import { bundleName } from "../../platform/release.ts";
import type { Output } from "../build/output.ts";
import type { TargetName } from "../build/targets.ts";

const SERVED: Record<"web" | "panoptico", readonly TargetName[]> = {
  web: ["theme", "terrain", "game", "site"],
  panoptico: ["theme", "terrain", "panoptico"],
};

export function packAssets({ files }: Output, manifest: Manifest): void {
  for (const program of ["web", "panoptico"] as const) {
    const served = Object.fromEntries(SERVED[program].map((name) => [name, manifest[name]]));
    const packed = `const PACKED_ASSETS = ${JSON.stringify(filesOf(served))};\n`;
    const name = bundleName(program);
    files.set(name, Buffer.concat([Buffer.from(packed), files.get(name)!]));
  }
}

/** In base64, by their paths in dist/. */
function filesOf(manifest: Manifest): Record<string, string> {
  const paths = Object.values(manifest).flatMap(({ hashes }) => Object.entries(hashes))
    .flatMap(([name, hash]) =>
      ["", ...isText(name) ? Object.values(ENCODINGS) : []]
        .map((suffix) => `static/${assetFile(name, hash)}${suffix}`)
    );
  const files = [
    ["manifest.json", JSON.stringify(manifest)] as const,
    ...paths.map((path) => [path, Deno.readFileSync(join(DIST_DIRECTORY, path))] as const),
  ];
  return Object.fromEntries(
    files.map(([path, content]) => [path, Buffer.from(content).toString("base64")]),
  );
}
