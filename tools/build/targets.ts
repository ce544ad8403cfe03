/** What the build makes. Each target is rebuilt only when its own sources change. */

import { extname, join } from "node:path";
import { bundle, type BundleOptions, TERRAIN_ENTRY } from "./bundle.ts";
import { emptyOutput, type Output, ROOT } from "./output.ts";

export interface Target {
  /** Its files hold the terrain module's address, so they change with it. */
  readonly usesTerrain?: boolean;
  make(options: BundleOptions): Promise<Output>;
}

/** Takes the pictures of some folders as they are. */
async function copyPictures(folders: readonly string[]): Promise<Output> {
  const output = emptyOutput();
  for (const folder of folders) {
    output.sources.add(folder);
    for await (const { name } of Deno.readDir(join(ROOT, folder))) {
      if (![".png", ".jpg", ".webp", ".svg"].includes(extname(name))) continue;
      output.sources.add(`${folder}/${name}`);
      output.files.set(name, await Deno.readFile(join(ROOT, folder, name)));
    }
  }
  return output;
}

export const TARGETS = {
  terrain: { make: (options) => bundle("terrain", TERRAIN_ENTRY, options) },
  theme: { make: (options) => bundle("theme", "ui/theme.css", options) },
  game: { usesTerrain: true, make: (options) => bundle("game", "client/main.tsx", options) },
  site: { make: (options) => bundle("site", "web/client.tsx", options) },
  pictures: { make: () => copyPictures(["web/static"]) },
  panoptico: {
    usesTerrain: true,
    make: (options) => bundle("panoptico", "panoptico/client.tsx", options),
  },
} satisfies Record<string, Target>;

export type TargetName = keyof typeof TARGETS;
export const TARGET_NAMES = Object.keys(TARGETS) as TargetName[];
