/**
 * Saving a world, getting it back, and telling whether two are the same. See
 * docs/contributing/replay.md.
 */

export { restoreWorld, saveWorld } from "./checkpoint.ts";
export { hashWorld } from "./hash.ts";
