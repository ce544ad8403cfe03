/**
 * The whole island in two bytes a column, row by row. A column's index is its planting id, so an
 * islet's rows are as long as an island's, and only fewer.
 *
 *     bits 0-7    height in blocks
 *     bits 8-9    `Cover`
 *     bits 10-15  which region of its navigation cell it belongs to
 */

import { BLOCKS_PER_TILE, CHUNK_COLUMNS, ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { sideTilesOf, SPECIES } from "../../../shared/terrain/mod.ts";
import { Obstacle, type Plant, type Terrain } from "../../../shared/terrain/types.ts";

export const HEIGHT_MASK = 0xff;
export const COVER_MASK = 0x300;
export const REGION_SHIFT = 10;

/** What stands on a column, already shifted to its bits. */
export enum Cover {
  None = 0,
  /** Water, a fence, a boulder: it blocks walking but not sight. */
  Low = 0x100,
  Wall = 0x200,
  /** A tree or ore, which blocks walking until it is depleted. */
  Node = 0x300,
}

/** A structure this deep and wide is a building. Smaller ones and plants don't block sight. */
const BUILDING_BLOCKS = 5;

const COVER_OF: Record<Obstacle, Cover> = {
  [Obstacle.None]: Cover.None,
  [Obstacle.Water]: Cover.Low,
  [Obstacle.Fixed]: Cover.Wall,
  [Obstacle.Node]: Cover.Node,
};

export const CHUNKS_A_STEP = 4;

const ROW_SHIFT = 31 - Math.clz32(ISLAND_COLUMNS);

export function columnOf(index: number): number {
  return index & (ISLAND_COLUMNS - 1);
}

export function rowOf(index: number): number {
  return index >> ROW_SHIFT;
}

/** The column under a point of the island. */
export function indexAt(x: number, z: number): number {
  return (z * BLOCKS_PER_TILE) << ROW_SHIFT | x * BLOCKS_PER_TILE;
}

export function centreX(index: number): number {
  return (columnOf(index) + 0.5) / BLOCKS_PER_TILE;
}

export function centreZ(index: number): number {
  return (rowOf(index) + 0.5) / BLOCKS_PER_TILE;
}

export function footprintBlocks(plant: Plant): number {
  return SPECIES[plant.species].footprintBlocks;
}

/**
 * Computes every column, a few chunks at each step. Until regions are found, a node's region bits hold a tag that tells it
 * from the node next to it. Also lists the nodes, in order, each as `id << 8 | species`.
 */
export function* surveyColumns(
  terrain: Terrain,
): Generator<void, { columns: Uint16Array; nodes: Int32Array }> {
  const side = sideTilesOf(terrain) * BLOCKS_PER_TILE;
  const nodes: number[] = [];
  const columns = new Uint16Array(side * ISLAND_COLUMNS).fill(Cover.Low);
  for (let chunkZ = 0; chunkZ < side / CHUNK_COLUMNS; chunkZ++) {
    for (let chunkX = 0; chunkX < side / CHUNK_COLUMNS; chunkX++) {
      for (const { id, species } of copyChunk(columns, terrain, chunkX, chunkZ)) {
        if (SPECIES[species].resource) nodes.push(id << 8 | species);
      }
      if (chunkX % CHUNKS_A_STEP === CHUNKS_A_STEP - 1) yield;
    }
  }
  for (const { column, row, widthBlocks, depthBlocks } of terrain.layout.structures) {
    if (Math.min(widthBlocks, depthBlocks) >= BUILDING_BLOCKS) continue;
    paint(columns, row * ISLAND_COLUMNS + column, widthBlocks, depthBlocks, Cover.Low);
  }
  fenceIn(columns, side);
  return { columns, nodes: Int32Array.from(nodes).sort() };
}

/** Gives the chunk's plants. */
function copyChunk(
  columns: Uint16Array,
  terrain: Terrain,
  chunkX: number,
  chunkZ: number,
): readonly Plant[] {
  const { heights, obstacles, plants } = terrain.chunk(chunkX, chunkZ);
  const corner = (chunkZ * ISLAND_COLUMNS + chunkX) * CHUNK_COLUMNS;
  for (let row = 0, from = 0; row < CHUNK_COLUMNS; row++) {
    const start = corner + row * ISLAND_COLUMNS;
    for (let column = 0; column < CHUNK_COLUMNS; column++, from++) {
      columns[start + column] = heights[from] | COVER_OF[obstacles[from] as Obstacle];
    }
  }
  let tag = 0;
  for (const plant of plants) {
    const side = footprintBlocks(plant);
    if (side === 0) continue;
    const isNode = (columns[plant.id] & COVER_MASK) === Cover.Node;
    paint(columns, plant.id, side, side, isNode ? Cover.Node | ++tag << REGION_SHIFT : Cover.Low);
  }
  return plants;
}

/** Replaces all but the height over a rectangle. */
function paint(
  columns: Uint16Array,
  corner: number,
  widthBlocks: number,
  depthBlocks: number,
  bits: number,
): void {
  for (let row = 0; row < depthBlocks; row++) {
    const start = corner + row * ISLAND_COLUMNS;
    for (let index = start; index < start + widthBlocks; index++) {
      columns[index] = columns[index] & HEIGHT_MASK | bits;
    }
  }
}

/** With the outermost columns closed, an open column's neighbours need no bounds check. */
function fenceIn(columns: Uint16Array, side: number): void {
  paint(columns, 0, side, 1, Cover.Low);
  paint(columns, (side - 1) * ISLAND_COLUMNS, side, 1, Cover.Low);
  paint(columns, 0, 1, side, Cover.Low);
  paint(columns, side - 1, 1, side, Cover.Low);
}

/** Sight runs from head to head, so it passes over any ledge that can be jumped. */
const EYE_BLOCKS = 3.5;

/** Two a column, so that no wall is stepped over. */
const SAMPLES_PER_TILE = 2 * BLOCKS_PER_TILE;

/** Whether no wall or ground lies between two points of the island. */
export function isInSight(
  columns: Uint16Array,
  x0: number,
  z0: number,
  x1: number,
  z1: number,
): boolean {
  const eye0 = (columns[indexAt(x0, z0)] & HEIGHT_MASK) + EYE_BLOCKS;
  const eye1 = (columns[indexAt(x1, z1)] & HEIGHT_MASK) + EYE_BLOCKS;
  const samples = Math.floor(Math.max(Math.abs(x1 - x0), Math.abs(z1 - z0)) * SAMPLES_PER_TILE) + 1;
  for (let sample = 1; sample < samples; sample++) {
    // Weighting both ends alike gives the same bits in both directions, so sight is symmetric.
    const rest = samples - sample;
    const x = (x0 * rest + x1 * sample) / samples;
    const z = (z0 * rest + z1 * sample) / samples;
    const bits = columns[indexAt(x, z)];
    if ((bits & COVER_MASK) === Cover.Wall) return false;
    if ((bits & HEIGHT_MASK) * samples > eye0 * rest + eye1 * sample) return false;
  }
  return true;
}
