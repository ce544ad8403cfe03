import { CHUNK_COLUMNS } from "../../../shared/constants.ts";

/** How far a patch reaches past its chunk: one column for faces and shading, the rest for surf. */
export const RIM_COLUMNS = 5;
export const PATCH_COLUMNS = CHUNK_COLUMNS + 2 * RIM_COLUMNS;

/** A chunk's voxel volume: each column is solid from the bottom up to its height. */
export interface Patch {
  /** With the rim, indexed by `patchIndex`. */
  readonly heights: Uint8Array;
  /** Without the rim, row by row. */
  readonly surfaces: Uint8Array;
}

/** Columns and rows count from the chunk's corner, so the rim's are negative or past 31. */
export function patchIndex(column: number, row: number): number {
  return (row + RIM_COLUMNS) * PATCH_COLUMNS + column + RIM_COLUMNS;
}

/** Surrounds a chunk's columns with `rimColumns` of its neighbours'. */
export function makePatch(
  chunk: { readonly heights: Uint8Array; readonly surfaces: Uint8Array },
  heightAt: (column: number, row: number) => number,
  rimColumns: number,
): Patch {
  const heights = new Uint8Array(PATCH_COLUMNS * PATCH_COLUMNS);
  for (let row = -rimColumns; row < CHUNK_COLUMNS + rimColumns; row++) {
    for (let column = -rimColumns; column < CHUNK_COLUMNS + rimColumns; column++) {
      const inside = row >= 0 && row < CHUNK_COLUMNS && column >= 0 && column < CHUNK_COLUMNS;
      heights[patchIndex(column, row)] = inside
        ? chunk.heights[row * CHUNK_COLUMNS + column]
        : heightAt(column, row);
    }
  }
  return { heights, surfaces: chunk.surfaces };
}
