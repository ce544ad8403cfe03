/** The islands: the same ground, plants and places from the same seed, on every engine. */

export * from "./types.ts";
export { terrainFingerprint } from "./fingerprint.ts";
export { createIslet, sideTilesOf } from "./islet.ts";
export { MAP_SEA_COLOURS, type MapView, paintMap } from "./map_painter.ts";
export { SPECIES } from "./species.ts";
export { SEA_LEVEL_BLOCKS, SURFACES } from "./surfaces.ts";
export { createTerrain, DEFAULT_SEEDS } from "./terrain.ts";
