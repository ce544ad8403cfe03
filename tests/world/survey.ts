/** A whole island, column by column, searched with no help from the generator's own lattice. */

import {
  BLOCKS_PER_TILE,
  CHUNK_COLUMNS,
  ISLAND_CHUNKS,
  ISLAND_COLUMNS,
} from "../../shared/constants.ts";
import { Obstacle, type Plant, type Spot, type Terrain } from "../../shared/terrain/mod.ts";

export interface Survey {
  readonly heights: Uint8Array;
  readonly obstacles: Uint8Array;
  readonly plants: readonly Plant[];
}

const BESIDE = [1, -1, ISLAND_COLUMNS, -ISLAND_COLUMNS];

export function survey(terrain: Terrain): Survey {
  const heights = new Uint8Array(ISLAND_COLUMNS ** 2);
  const obstacles = new Uint8Array(ISLAND_COLUMNS ** 2);
  const plants: Plant[] = [];
  for (let chunkZ = 0; chunkZ < ISLAND_CHUNKS; chunkZ++) {
    for (let chunkX = 0; chunkX < ISLAND_CHUNKS; chunkX++) {
      const chunk = terrain.chunk(chunkX, chunkZ);
      plants.push(...chunk.plants);
      for (let row = 0; row < CHUNK_COLUMNS; row++) {
        const to = (chunkZ * CHUNK_COLUMNS + row) * ISLAND_COLUMNS + chunkX * CHUNK_COLUMNS;
        const from = row * CHUNK_COLUMNS;
        heights.set(chunk.heights.subarray(from, from + CHUNK_COLUMNS), to);
        obstacles.set(chunk.obstacles.subarray(from, from + CHUNK_COLUMNS), to);
      }
    }
  }
  return { heights, obstacles, plants };
}

export function indexOf({ x, z }: Spot): number {
  return Math.floor(z * BLOCKS_PER_TILE) * ISLAND_COLUMNS + Math.floor(x * BLOCKS_PER_TILE);
}

/** 1 for each column that can be got to from a spot, or from which the spot can be got to. */
export function flood(
  { heights, obstacles }: Survey,
  spot: Spot,
  way: "from" | "to",
  climbBlocks: number,
): Uint8Array {
  const reached = new Uint8Array(heights.length);
  const queue = new Int32Array(heights.length);
  const sign = way === "from" ? 1 : -1;
  let count = 0;
  reached[queue[count++] = indexOf(spot)] = 1;
  for (let at = 0; at < count; at++) {
    const column = queue[at];
    for (const offset of BESIDE) {
      const next = column + offset;
      if (reached[next] || obstacles[next] !== Obstacle.None) continue;
      if ((heights[next] - heights[column]) * sign <= climbBlocks) {
        reached[queue[count++] = next] = 1;
      }
    }
  }
  return reached;
}
