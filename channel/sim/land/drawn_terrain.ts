/** Small islands drawn as text, for tests and benchmarks. */

import { BLOCKS_PER_TILE, CHUNK_COLUMNS, ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { SPECIES } from "../../../shared/terrain/mod.ts";
import {
  type Chunk,
  Obstacle,
  type Plant,
  type Spot,
  type Terrain,
} from "../../../shared/terrain/types.ts";

/** The column and row of a picture's first character. All round it is sea. */
export const PICTURE_OFFSET = CHUNK_COLUMNS;

const TREE = SPECIES.findIndex(({ resource, footprintBlocks }) =>
  resource === "wood" && footprintBlocks === 2
);

const OBSTACLES: Readonly<Record<string, Obstacle>> = {
  "~": Obstacle.Water,
  "#": Obstacle.Fixed,
  "T": Obstacle.Node,
  "t": Obstacle.Node,
};

const SEA: Chunk = {
  heights: new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS),
  surfaces: new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS),
  obstacles: new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS).fill(Obstacle.Water),
  plants: [],
};

/** The middle of a picture's column, in tiles. */
export function spotInPicture(column: number, row: number): Spot {
  return {
    x: (PICTURE_OFFSET + column + 0.5) / BLOCKS_PER_TILE,
    z: (PICTURE_OFFSET + row + 0.5) / BLOCKS_PER_TILE,
  };
}

/**
 * A character is a column: `.` is flat ground, a digit is ground of that height, `#` a wall, `~`
 * water, and `T` the corner of a tree whose other three columns are `t`. The first `.` is the spawn.
 */
export function drawnTerrain(picture: readonly string[]): Terrain {
  const signAt = (column: number, row: number): string =>
    picture[row - PICTURE_OFFSET]?.[column - PICTURE_OFFSET] ?? "~";
  const heightAt = (column: number, row: number): number => Number(signAt(column, row)) || 0;
  const plant = (id: number): Plant | undefined => {
    const column = id % ISLAND_COLUMNS;
    const row = Math.floor(id / ISLAND_COLUMNS);
    if (signAt(column, row) !== "T") return undefined;
    return { id, species: TREE, column, row, heightBlocks: 0, variety: 0 };
  };

  const width = Math.max(...picture.map((line) => line.length));
  const chunk = (chunkX: number, chunkZ: number): Chunk => {
    const left = chunkX * CHUNK_COLUMNS;
    const top = chunkZ * CHUNK_COLUMNS;
    if (left >= PICTURE_OFFSET + width || top >= PICTURE_OFFSET + picture.length) return SEA;
    const heights = SEA.heights.slice();
    const obstacles = SEA.obstacles.slice();
    const plants: Plant[] = [];
    for (let place = 0; place < heights.length; place++) {
      const column = left + place % CHUNK_COLUMNS;
      const row = top + Math.floor(place / CHUNK_COLUMNS);
      heights[place] = heightAt(column, row);
      obstacles[place] = OBSTACLES[signAt(column, row)] ?? Obstacle.None;
      const tree = plant(row * ISLAND_COLUMNS + column);
      if (tree) plants.push(tree);
    }
    return { heights, surfaces: SEA.surfaces, obstacles, plants };
  };

  const spawnRow = picture.findIndex((line) => line.includes("."));
  if (spawnRow < 0) throw new Error("The picture has no flat ground.");
  const spawn = spotInPicture(picture[spawnRow].indexOf("."), spawnRow);
  const area = { ...spawn, radiusTiles: 0 };
  const places = { spawn, dock: spawn, summit: spawn, village: area, lair: area };
  const layout = { ...places, villagers: [], structures: [], camps: [] };
  const names = { zone: "forest", biome: "forest", seed: 0 } as const;
  return { ...names, layout, waysides: [], heightAt, surfaceAt: () => 0, chunk, plant };
}
