/** Planning the forest island and computing every chunk of it, as a channel does when it starts. */

import { Land } from "../../channel/sim/land/mod.ts";
import { ISLAND_CHUNKS, ISLAND_TILES } from "../../shared/constants.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";

export interface TerrainFigures {
  squareKm: number;
  generateMs: number;
  /** What a channel keeps of the island: heights, obstacles and navigation. */
  megabytes: number;
}

export function benchTerrain(): TerrainFigures {
  const startMs = performance.now();
  const terrain = createTerrain("forest", DEFAULT_SEEDS.forest);
  for (let chunkZ = 0; chunkZ < ISLAND_CHUNKS; chunkZ++) {
    for (let chunkX = 0; chunkX < ISLAND_CHUNKS; chunkX++) terrain.chunk(chunkX, chunkZ);
  }
  const generateMs = performance.now() - startMs;
  return {
    squareKm: (ISLAND_TILES / 1000) ** 2,
    generateMs,
    megabytes: new Land(terrain).bytes / 1e6,
  };
}
