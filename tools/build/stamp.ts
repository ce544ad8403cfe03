/** A stamp is a hash of what went into a build, by which the next knows that it has nothing to do. */

import { join } from "node:path";
import { contentHash, ROOT } from "./output.ts";

function describeSource(source: string): string {
  const path = join(ROOT, source);
  try {
    if (Deno.statSync(path).isFile) return contentHash(Deno.readFileSync(path));
    return [...Deno.readDirSync(path)].map((entry) => entry.name).sort().join();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return "missing";
    throw error;
  }
}

/** `setting` is whatever else the result depends on. */
export function stampOf(sources: readonly string[], setting: string): string {
  return contentHash([setting, ...sources.map(describeSource)].join("\n"));
}

function changedSince(source: string, timeMs: number): boolean {
  return (Deno.statSync(join(ROOT, source)).mtime?.getTime() ?? 0) > timeMs;
}

/** Empty if a source was saved during the build, for it may not be the one that went into it. */
export function settledStamp(sources: readonly string[], setting: string, startMs: number): string {
  const stamp = stampOf(sources, setting);
  const isSettled = !sources.some((source) =>
    changedSince(source, startMs) && !changedSince(source, Date.now())
  );
  return isSettled ? stamp : "";
}
