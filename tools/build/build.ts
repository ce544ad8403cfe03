import {
  assetUrl,
  DIST_DIRECTORY,
  type Manifest,
  readManifest,
  TERRAIN_ASSET,
} from "../../platform/http/assets.ts";
import { stopBundler } from "./bundle.ts";
import { hasAsset, lockDist, writeAsset, writeManifest } from "./dist.ts";
import { settledStamp, stampOf } from "./output.ts";
import { type Target, TARGET_NAMES, type TargetName, TARGETS } from "./targets.ts";

/** A change to one of these can change any target. */
const COMMON_SOURCES = ["deno.lock", "tools/build/bundle.ts", "tools/build/targets.ts"];

export interface BuildOptions {
  /** All of them, unless given. */
  readonly targets?: readonly TargetName[];
  readonly directory?: string;
  /** Called before each target that is out of date is built. */
  readonly onBuilding?: (target: TargetName) => void;
}

/** Brings one target of the manifest up to date. */
async function refresh(name: TargetName, manifest: Manifest, options: BuildOptions): Promise<void> {
  const { directory = DIST_DIRECTORY } = options;
  const target: Target = TARGETS[name];
  if (target.usesTerrain) await refresh("terrain", manifest, options);
  const terrainUrl = target.usesTerrain
    ? assetUrl(TERRAIN_ASSET, manifest.terrain.hashes[TERRAIN_ASSET])
    : "";
  const built = manifest[name];
  if (
    built && built.stamp === stampOf(built.sources, terrainUrl) &&
    Object.entries(built.hashes).every(([file, hash]) => hasAsset(directory, file, hash))
  ) return;

  options.onBuilding?.(name);
  const startMs = Date.now();
  const output = await target.make({
    minify: true,
    terrainUrl: target.usesTerrain ? () => Promise.resolve(terrainUrl) : undefined,
  });
  const sources = [...COMMON_SOURCES, ...output.sources];
  manifest[name] = {
    stamp: settledStamp(sources, terrainUrl, startMs),
    sources,
    hashes: Object.fromEntries(
      [...output.files].map(([file, content]) => [file, writeAsset(directory, file, content)]),
    ),
  };
}

/**
 * Brings `dist/` up to date, which takes no time if it is. Several builds may run at once. A
 * target that fails keeps its last good files and holds up no other; then this throws, naming it.
 */
export async function build(options: BuildOptions = {}): Promise<Manifest> {
  const { directory = DIST_DIRECTORY, targets = TARGET_NAMES } = options;
  using _lock = await lockDist(directory);
  const previous = await readManifest(directory);
  const manifest = { ...previous };
  const failures: string[] = [];
  for (const name of targets) {
    await refresh(name, manifest, options).catch((error: Error) => {
      failures.push(`could not build "${name}": ${error.message.replace(/^Build failed.*\n/, "")}`);
    });
  }
  await stopBundler();
  if (TARGET_NAMES.some((name) => manifest[name] !== previous[name])) {
    writeManifest(directory, manifest, previous);
  }
  if (failures.length > 0) throw new Error(failures.join("\n"));
  return manifest;
}
