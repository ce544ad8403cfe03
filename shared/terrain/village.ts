/**
 * The village has the same plan on every island: a round plaza, a street to each of three gates,
 * and a fourth down to the dock in the south. Figures are blocks east and south of the well.
 */

import { BLOCKS_PER_TILE, ISLAND_TILES } from "../constants.ts";
import { headingOf } from "../heading.ts";
import { CELL_TILES, nearestPoint } from "./lattice.ts";
import { hash, length } from "./noise.ts";
import { VILLAGE_ELEVATION } from "./relief.ts";
import { build, EAST, NORTH, type Plot, SOUTH, WEST } from "./plots.ts";
import { Cover, heightOf } from "./surfaces.ts";
import type { Area, Spot, Structure, VillagerPost, VillagerRole } from "./types.ts";

export const VILLAGE_HEIGHT_BLOCKS = heightOf(VILLAGE_ELEVATION);

const RADIUS_TILES = 32;
const PLAZA_BLOCKS = 17;
const GATE_BLOCKS = 48;
const DOCK_START_BLOCKS = 30;
const DOCK_END_BLOCKS = 66;

const PLOTS: readonly Plot[] = [
  ["well", -2, -2, 4, 4, SOUTH],
  ["forge", -26, -18, 13, 10, SOUTH],
  ["stall", 11, -15, 9, 5, SOUTH],
  ["hall", -27, -38, 19, 13, SOUTH],
  ["house", 8, -34, 14, 11, SOUTH],
  ["house", 26, -19, 13, 10, SOUTH],
  ["house", -44, -19, 12, 11, SOUTH],
  ["house", -37, 8, 10, 14, EAST],
  ["house", 26, 8, 11, 13, WEST],
  ["windmill", 30, -40, 9, 9, SOUTH],
  ["lighthouse", -48, 26, 7, 7, EAST],
  ["lamp", -6, -17, 1, 1, EAST],
  ["lamp", 5, -17, 1, 1, WEST],
  ["lamp", -17, 5, 1, 1, NORTH],
  ["lamp", 16, 5, 1, 1, NORTH],
  ["lamp", -3, 48, 1, 1, EAST],
  ["lamp", 2, 48, 1, 1, WEST],
  ["lamp", -8, 65, 1, 1, EAST],
  ["bench", -15, 10, 2, 4, EAST],
  ["bench", 13, 10, 2, 4, WEST],
  ["planter", -11, 17, 5, 2, SOUTH],
  ["planter", 6, 17, 5, 2, SOUTH],
  ["garden", 40, -28, 7, 5, SOUTH],
  ["garden", -35, -34, 5, 9, EAST],
  ["garden", -36, 25, 8, 4, SOUTH],
  ["crates", -13, -22, 3, 3, SOUTH],
  ["crates", 20, -15, 3, 4, SOUTH],
  ["crates", -8, 58, 3, 3, EAST],
  ["banner", -5, -46, 1, 1, SOUTH],
  ["banner", 4, -46, 1, 1, SOUTH],
  ["banner", -47, -5, 1, 1, EAST],
  ["banner", -47, 4, 1, 1, EAST],
  ["banner", 46, -5, 1, 1, WEST],
  ["banner", 46, 4, 1, 1, WEST],
  ["fence", -21, -46, 16, 1, SOUTH],
  ["fence", 5, -46, 16, 1, SOUTH],
  ["fence", -47, 5, 1, 12, EAST],
  ["fence", 46, 5, 1, 12, WEST],
  ["fence", 46, -17, 1, 12, WEST],
  ["bollard", -3, 38, 1, 1, SOUTH],
  ["bollard", 2, 38, 1, 1, SOUTH],

  ["bollard", 7, 58, 1, 1, SOUTH],
  ["bollard", 7, 65, 1, 1, SOUTH],
  ["ferry", 9, 53, 9, 24, SOUTH],
];

/** Each villager's place, and the way that they look. */
const POSTS: readonly (readonly [VillagerRole, x: number, z: number, toX: number, toZ: number])[] =
  [
    ["elder", -5, 3, 1, 2],
    ["smith", -16, -5, 1, 1],
    ["merchant", 15, -7, -1, 2],
    ["ferryman", 5, 62, -1, -1],
    ["guard", -6, -42, 1, 0],
    ["guard", -43, 6, 0, -1],
    ["guard", 43, 6, 0, -1],
    ["local", 9, 11, -1, -1],
    ["local", -22, 13, 1, 0],
    ["local", 27, -26, -1, 1],
  ];

export interface Village {
  readonly area: Area;
  readonly spawn: Spot;
  readonly dock: Spot;
  /** The lattice points where roads begin. */
  readonly gates: readonly number[];
  readonly villagers: readonly VillagerPost[];
  readonly structures: readonly Structure[];
}

export function planVillage(seed: number): Village {
  const x = ISLAND_TILES / 2 + (hash(seed, 0, 0) % 17 - 8) * CELL_TILES;
  const z = 108 * CELL_TILES;
  const at = (east: number, south: number): Spot => ({
    x: x + (east + 0.5) / BLOCKS_PER_TILE,
    z: z + (south + 0.5) / BLOCKS_PER_TILE,
  });
  const gateTiles = GATE_BLOCKS / BLOCKS_PER_TILE;
  return {
    area: { x, z, radiusTiles: RADIUS_TILES },
    spawn: at(0, 9),
    dock: at(0, 60),
    gates: [[-gateTiles, 0], [0, -gateTiles], [gateTiles, 0]]
      .map(([east, south]) => nearestPoint(x + east, z + south)),
    villagers: POSTS.map(([role, east, south, toX, toZ]) => ({
      role,
      ...at(east, south),
      heading: headingOf(toX, toZ),
    })),
    structures: build(PLOTS, { x, z }, VILLAGE_HEIGHT_BLOCKS),
  };
}

/** The paving at the middle of a column, given in blocks from the well; undefined off the streets. */
export function pavingAt(east: number, south: number): Cover | undefined {
  const across = Math.abs(east);
  if (south > DOCK_START_BLOCKS) {
    const halfWidth = south > DOCK_END_BLOCKS - 8 ? 8 : 3;
    if (across > halfWidth || south > DOCK_END_BLOCKS) return undefined;
    return Math.floor(south) % 2 === 0 ? Cover.Plank : Cover.WornPlank;
  }
  const fromWell = length(east, south);
  if (fromWell > GATE_BLOCKS + 1) return undefined;
  if (fromWell < PLAZA_BLOCKS) {
    if (fromWell > PLAZA_BLOCKS - 1.4 || (fromWell > 5 && fromWell < 6.4)) return Cover.Kerb;
  } else if (across > 3 && Math.abs(south) > 3) return undefined;
  // Flagstones of two by two blocks, thinning out to bare earth towards the gates.
  const stone = hash(7, Math.floor(east / 2), Math.floor(south / 2));
  if (south < 3 && fromWell > 26 + stone % 18) return Cover.Road;
  return (stone >>> 8) % 3 === 0 ? Cover.WornPaving : Cover.Paving;
}
