/** Makes chunks and plants of an island's columns. */

import { CHUNK_COLUMNS, ISLAND_COLUMNS } from "../constants.ts";
import { type BareChunk, Planter, type Soil } from "./planting.ts";
import { type Cover, firstSurfaceOf, SEA_LEVEL_BLOCKS } from "./surfaces.ts";
import { type Chunk, Obstacle, type Plant, type Structure, type Terrain } from "./types.ts";

/** Reads one column at a time. */
export interface Columns {
  readonly heightBlocks: number;
  visit(column: number, row: number): this;
  cover(): Cover;
}

/** How many chunks' plants `plant` remembers, since the same few nodes are asked for repeatedly. */
const REMEMBERED_CHUNKS = 64;

export function groundOf(
  reader: Columns,
  soil: Soil,
  structures: readonly Structure[],
): Pick<Terrain, "heightAt" | "surfaceAt" | "chunk" | "plant"> {
  const planter = new Planter(soil);
  const firstSurface = firstSurfaceOf(soil.biome);
  const remembered = new Map<number, readonly Plant[]>();

  function chunk(chunkX: number, chunkZ: number): Chunk {
    const bare = readChunk(reader, chunkX * CHUNK_COLUMNS, chunkZ * CHUNK_COLUMNS);
    for (const structure of structures) blockStructure(bare, structure);
    const plants = planter.plant(bare);
    const surfaces = bare.covers;
    for (let index = 0; index < surfaces.length; index++) surfaces[index] += firstSurface;
    return { heights: bare.heights, surfaces, obstacles: bare.obstacles, plants };
  }

  function plant(id: number): Plant | undefined {
    if (!Number.isInteger(id) || id < 0 || id >= ISLAND_COLUMNS * ISLAND_COLUMNS) return undefined;
    const chunkX = Math.floor(id % ISLAND_COLUMNS / CHUNK_COLUMNS);
    const chunkZ = Math.floor(id / ISLAND_COLUMNS / CHUNK_COLUMNS);
    const key = chunkZ * ISLAND_COLUMNS + chunkX;
    const plants = remembered.get(key) ?? chunk(chunkX, chunkZ).plants;
    remembered.set(key, plants);
    if (remembered.size > REMEMBERED_CHUNKS) remembered.delete(remembered.keys().next().value!);
    return plants.find((candidate) => candidate.id === id);
  }

  return {
    heightAt: (column, row) => reader.visit(column, row).heightBlocks,
    surfaceAt: (column, row) => firstSurface + reader.visit(column, row).cover(),
    chunk,
    plant,
  };
}

function readChunk(reader: Columns, firstColumn: number, firstRow: number): BareChunk {
  const heights = new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS);
  const covers = new Uint8Array(heights.length);
  const obstacles = new Uint8Array(heights.length);
  for (let z = 0, index = 0; z < CHUNK_COLUMNS; z++) {
    for (let x = 0; x < CHUNK_COLUMNS; x++, index++) {
      heights[index] = reader.visit(firstColumn + x, firstRow + z).heightBlocks;
      covers[index] = reader.cover();
      if (heights[index] < SEA_LEVEL_BLOCKS) obstacles[index] = Obstacle.Water;
    }
  }
  return { firstColumn, firstRow, heights, covers, obstacles };
}

function blockStructure(bare: BareChunk, structure: Structure): void {
  const west = structure.column - bare.firstColumn;
  const north = structure.row - bare.firstRow;
  const east = Math.min(west + structure.widthBlocks, CHUNK_COLUMNS);
  const south = Math.min(north + structure.depthBlocks, CHUNK_COLUMNS);
  for (let z = Math.max(north, 0); z < south; z++) {
    for (let x = Math.max(west, 0); x < east; x++) {
      bare.obstacles[z * CHUNK_COLUMNS + x] = Obstacle.Fixed;
    }
  }
}
