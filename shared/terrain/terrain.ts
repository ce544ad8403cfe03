import { CLIMATES } from "./climates.ts";
import { ColumnReader } from "./columns.ts";
import { groundOf } from "./ground.ts";
import { planIsland } from "./island.ts";
import { nearestPoint } from "./lattice.ts";
import { length } from "./noise.ts";
import type { Soil } from "./planting.ts";
import type { Biome, Terrain, ZoneKey } from "./types.ts";

export const DEFAULT_SEEDS: Readonly<Record<ZoneKey, number>> = { forest: 1, desert: 2, ice: 3 };

/** Distances from the village. */
const WILDS_FROM_TILES = 29;
const GEMS_FROM_TILES = 130;

/** Plans an island of a biome. Only the low 32 bits of the seed count. */
export function createTerrain(kind: Biome | ZoneKey, seed: number, zone: ZoneKey = kind): Terrain {
  if (!Object.hasOwn(CLIMATES, kind)) throw new RangeError(`There is no zone called "${kind}".`);
  const biome = kind as Biome;
  if (!Number.isInteger(seed)) {
    throw new RangeError(`The seed must be a whole number, not ${seed}.`);
  }
  const island = planIsland(biome, seed);
  const reader = new ColumnReader(island);
  const { layout, waysides, clearings } = island;
  const { village } = layout;
  const soil: Soil = {
    biome,
    seed: island.seed,
    village,
    isWild(x, z, resource): boolean {
      const fromTiles = resource === "gem" ? GEMS_FROM_TILES : WILDS_FROM_TILES;
      if (length(x - village.x, z - village.z) < fromTiles) return false;
      const clearing = clearings[nearestPoint(x, z)];
      return !clearing || length(x - clearing.x, z - clearing.z) > clearing.radiusTiles + 4;
    },
    isReachable: (column, row) => reader.visit(column, row).isReachable(),
  };
  return { zone, biome, seed, layout, waysides, ...groundOf(reader, soil, layout.structures) };
}
