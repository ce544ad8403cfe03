/** What the build makes. Each target is rebuilt only when its own sources change. */

import { join } from "node:path";
import { mediaType } from "../../platform/http/assets.ts";
import { ROOT } from "../check/sources.ts";
import { bundle, type BundleOptions, TERRAIN_ENTRY } from "./bundle.ts";
import { type Output } from "./output.ts";

export interface Target {
  /** Its files hold the terrain module's address, so they change with it. */
  readonly usesTerrain?: boolean;
  make(options: BundleOptions): Promise<Output>;
}

/** The pictures of `deno task screenshots` that the site shows. */
const SITE_SCREENSHOTS = /^(harbour|desert|ice|fight|woods|forge)\./;

/** Adds a folder's pictures to an output, as they are. */
async function withPictures(folder: string, bundled: Promise<Output>, only = /./): Promise<Output> {
  const output = await bundled;
  output.sources.add(folder);
  for await (const { name } of Deno.readDir(join(ROOT, folder))) {
    if (!mediaType(name).startsWith("image/") || !only.test(name)) continue;
    output.sources.add(`${folder}/${name}`);
    output.files.set(name, await Deno.readFile(join(ROOT, folder, name)));
  }
  return output;
}

export const TARGETS = {
  terrain: { make: (options) => bundle("terrain", TERRAIN_ENTRY, options) },
  theme: { make: (options) => withPictures("ui", bundle("theme", "ui/theme.css", options)) },
  game: { usesTerrain: true, make: (options) => bundle("game", "client/main.tsx", options) },
  site: {
    make(options): Promise<Output> {
      const pages = withPictures("web/static", bundle("site", "web/client.tsx", options));
      return withPictures("docs/images", pages, SITE_SCREENSHOTS);
    },
  },
  panoptico: {
    usesTerrain: true,
    make: (options) => bundle("panoptico", "panoptico/client.tsx", options),
  },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;
export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];
