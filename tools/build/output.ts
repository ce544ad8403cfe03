import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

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
  return createHash("sha256").update(content).digest("hex").slice(0, 12);
}
