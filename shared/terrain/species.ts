import type { Biome, Resource, Species } from "./types.ts";

export enum Habitat {
  Shore,
  Meadow,
  Woods,
  Highland,
  Peak,
}

export interface GrowingSpecies extends Species {
  /** For each habitat, the chance in a hundred that a try at planting there gives this species. */
  readonly percents: readonly number[];
}

type Row = readonly [key: string, footprintBlocks: number, percents: number[], yields?: Resource];

/** Blocking and small plants are tried apart, so each group's column adds up to 100 at most. */
const ROWS: Readonly<Record<Biome, readonly Row[]>> = {
  forest: [
    ["oak", 2, [0, 1.8, 34, 0, 0], "wood"],
    ["birch", 2, [0, 0.8, 16, 1, 0], "wood"],
    ["pine", 2, [0, 0, 14, 14, 0], "wood"],
    ["cherry", 2, [0, 0.9, 1, 0, 0], "wood"],
    ["palm", 2, [9, 0, 0, 0, 0], "wood"],
    ["boulder", 3, [1.2, 1.2, 1.5, 4, 5]],
    ["forest_ore", 3, [0.4, 1.2, 1.2, 4, 5], "ore"],
    ["forest_gem", 2, [0, 0.3, 0.4, 1.6, 4], "gem"],
    ["grass", 0, [2, 44, 24, 22, 0]],
    ["poppy", 0, [0, 7, 0, 0, 0]],
    ["daisy", 0, [0, 8, 1, 4, 0]],
    ["bluebell", 0, [0, 3, 6, 6, 0]],
    ["bush", 0, [0, 1.5, 5, 1.5, 0]],
    ["fern", 0, [0, 0, 16, 0, 0]],
    ["mushroom", 0, [0, 0.2, 4, 0, 0]],
    ["reeds", 0, [6, 0, 0, 0, 0]],
    ["pebbles", 0, [2, 0.6, 0.6, 5, 4]],
  ],
  desert: [
    ["date_palm", 2, [7, 0, 30, 0, 0], "wood"],
    ["acacia", 2, [0, 1.2, 12, 0.8, 0], "wood"],
    ["dead_tree", 2, [0, 0.8, 0, 1.6, 1], "wood"],
    ["saguaro", 2, [0, 4, 2, 3, 0]],
    ["hoodoo", 3, [0, 0.7, 0, 3.5, 5]],
    ["sandstone", 3, [1, 1, 1, 2, 3]],
    ["desert_ore", 3, [0.4, 1.2, 1.2, 3, 5], "ore"],
    ["desert_gem", 2, [0, 0.3, 0.3, 1, 4], "gem"],
    ["dry_grass", 0, [2, 10, 30, 7, 0]],
    ["barrel_cactus", 0, [0, 2.5, 1, 2.5, 0]],
    ["aloe", 0, [0, 1.5, 9, 1, 0]],
    ["desert_bloom", 0, [0, 1, 8, 0.5, 0]],
    ["bones", 0, [0, 0.3, 0, 0.5, 1]],
    ["papyrus", 0, [5, 0, 2, 0, 0]],
    ["red_pebbles", 0, [1, 2, 0, 5, 5]],
  ],
  ice: [
    ["snow_pine", 2, [0, 2.6, 44, 5, 0], "wood"],
    ["frost_birch", 2, [0, 1.4, 9, 0, 0], "wood"],
    ["larch", 2, [0, 0.7, 9, 0, 0], "wood"],
    ["ice_spire", 3, [5, 0.7, 0, 6, 7]],
    ["snow_boulder", 3, [1, 1.5, 1.5, 2, 2]],
    ["ice_ore", 3, [0.4, 1.2, 1.2, 4, 5], "ore"],
    ["ice_gem", 2, [0, 0.3, 0.4, 1.6, 4], "gem"],
    ["frost_grass", 0, [0, 12, 16, 2, 0]],
    ["crocus", 0, [0, 3, 3, 0, 0]],
    ["winterberry", 0, [0, 1.5, 6, 0, 0]],
    ["ice_shards", 0, [5, 1, 0, 5, 5]],
    ["snow_pebbles", 0, [2, 1.5, 2, 2, 2]],
  ],
};

export const SPECIES: readonly GrowingSpecies[] = (Object.keys(ROWS) as Biome[]).flatMap((zone) =>
  ROWS[zone].map(([key, footprintBlocks, percents, resource]) => ({
    key,
    zone,
    footprintBlocks,
    percents,
    resource,
  }))
);
