/** A target's output, and its stamp: the hash of its sources, which shows if it is up to date. */

import { join } from "node:path";
import { sha256 } from "../../platform/secrets.ts";
import { ROOT } from "../check/sources.ts";

/** What one target of the build made, and from what. */
export interface Output {
  /** By plain name, such as `game.js`. */
  readonly files: Map<string, Uint8Array>;
  /** Paths from the repository's root. A folder stands for the names of its files. */
  readonly sources: Set<string>;
}

export function emptyOutput(): Output {
  return { files: new Map(), sources: new Set() };
}

export function contentHash(content: Uint8Array | string): string {
  return sha256(content).slice(0, 12);
}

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
