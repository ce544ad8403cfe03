import { CHUNK_COLUMNS, ISLAND_CHUNKS } from "../../../shared/constants.ts";
import { SEA_LEVEL_BLOCKS, SURFACES } from "../../../shared/terrain/mod.ts";
import type { Chunk, Terrain } from "../../../shared/terrain/types.ts";
import { meshPatch } from "./mesher.ts";
import { makePatch, type Patch, RIM_COLUMNS } from "./patch.ts";
import { MURK_BLOCKS } from "../shading/sea_level.ts";
import { meshSurf } from "./surf.ts";

/** Far land is meshed like near land, from one column in this many along each side. */
export const FAR_STRIDE = 8;
export const FAR_PIECES = ISLAND_CHUNKS / FAR_STRIDE;
/** Its heights are rounded down to steps of this, which merges faces and keeps it under the near. */
const FAR_STEP_BLOCKS = 3;
/** Far land has no plants. Instead, here and there the floor of a wood rises to a tree's height. */
const WOODED = SURFACES.map(({ key }) => /_(shaded_grass|moss|oasis|tundra)$/.test(key));
const CANOPY_BLOCKS = [0, 0, 0, 0, 0, 9, 12, 15];

/** A chunk, or a square of far land `FAR_STRIDE` chunks a side. x and z count such squares. */
export interface PieceId {
  readonly far: boolean;
  readonly x: number;
  readonly z: number;
}

export interface Piece extends PieceId {
  readonly quads: Uint16Array<ArrayBuffer>;
  readonly surf: Uint16Array<ArrayBuffer>;
  readonly lowBlocks: number;
  readonly highBlocks: number;
  /** Only near pieces have one. */
  readonly chunk?: Chunk;
}

export function buildPiece(terrain: Terrain, id: PieceId): Piece {
  const chunk = id.far ? undefined : terrain.chunk(id.x, id.z);
  const patch = chunk ? nearPatch(terrain, id.x, id.z, chunk) : farPatch(terrain, id.x, id.z);
  let lowBlocks = 255, highBlocks = SEA_LEVEL_BLOCKS + 1;
  for (const height of patch.heights) {
    if (height > 0 && height < lowBlocks) lowBlocks = height;
    if (height > highBlocks) highBlocks = height;
  }
  return {
    ...id,
    quads: meshPatch(patch),
    surf: chunk?.heights.some(isWet) ? meshSurf(patch, SEA_LEVEL_BLOCKS) : new Uint16Array(),
    lowBlocks: Math.min(lowBlocks, highBlocks),
    highBlocks,
    chunk,
  };
}

function isWet(height: number): boolean {
  return height < SEA_LEVEL_BLOCKS;
}

export function nearPatch(terrain: Terrain, chunkX: number, chunkZ: number, chunk: Chunk): Patch {
  const heightAt = (column: number, row: number): number =>
    terrain.heightAt(
      chunkX * CHUNK_COLUMNS + column,
      chunkZ * CHUNK_COLUMNS + row,
    );
  return makePatch(chunk, heightAt, chunk.heights.some(isWet) ? RIM_COLUMNS : 1);
}

function farPatch(terrain: Terrain, pieceX: number, pieceZ: number): Patch {
  const sampled = (piece: number, cell: number): number =>
    (piece * CHUNK_COLUMNS + cell + 0.5) * FAR_STRIDE;
  const heightAt = (column: number, row: number): number =>
    farHeight(terrain, sampled(pieceX, column), sampled(pieceZ, row));
  const heights = new Uint8Array(CHUNK_COLUMNS * CHUNK_COLUMNS);
  const surfaces = heights.map((_, at) => {
    const column = at % CHUNK_COLUMNS, row = Math.floor(at / CHUNK_COLUMNS);
    heights[at] = heightAt(column, row);
    return heights[at] && terrain.surfaceAt(sampled(pieceX, column), sampled(pieceZ, row));
  });
  return makePatch({ heights, surfaces }, heightAt, 1);
}

function farHeight(terrain: Terrain, column: number, row: number): number {
  const height = terrain.heightAt(column, row);
  if (isWet(height)) return height < SEA_LEVEL_BLOCKS - MURK_BLOCKS ? 0 : height;
  const stepped = height - (height - SEA_LEVEL_BLOCKS - 1) % FAR_STEP_BLOCKS;
  if (!WOODED[terrain.surfaceAt(column, row)]) return stepped;
  const scatter = Math.imul(Math.imul(column, 0x9e3779b1) >>> 9 ^ row, 0x85ebca6b) >>> 29;
  return Math.min(255, stepped + CANOPY_BLOCKS[scatter]);
}
