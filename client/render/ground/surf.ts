import { CHUNK_COLUMNS } from "../../../shared/constants.ts";
import { type Patch, patchIndex, RIM_COLUMNS } from "./patch.ts";
import { ROW_SHIFT } from "./quads.ts";

const CORNERS = CHUNK_COLUMNS + 1;
/** The distance code for `RIM_COLUMNS` or more from land. */
const OFFSHORE = 15;
const ALL_OFFSHORE = 0xffff;

/**
 * A square on the sea for each column near the shore, whose corners know how far off the land is.
 * Ground lower than `seaBlocks` is under water.
 */
export function meshSurf({ heights }: Patch, seaBlocks: number): Uint16Array<ArrayBuffer> {
  const distances = new Uint8Array(CORNERS * CORNERS).fill(OFFSHORE);
  for (let row = -RIM_COLUMNS; row < CHUNK_COLUMNS + RIM_COLUMNS; row++) {
    for (let column = -RIM_COLUMNS; column < CHUNK_COLUMNS + RIM_COLUMNS; column++) {
      if (isShore(heights, column, row, seaBlocks)) spreadFrom(column, row, distances);
    }
  }
  const words: number[] = [];
  for (let row = 0; row < CHUNK_COLUMNS; row++) {
    for (let column = 0, at = row * CORNERS; column < CHUNK_COLUMNS; column++, at++) {
      const corners = distances[at] | distances[at + 1] << 4 | distances[at + CORNERS] << 8 |
        distances[at + CORNERS + 1] << 12;
      if (corners === ALL_OFFSHORE || heights[patchIndex(column, row)] >= seaBlocks) continue;
      words.push(row << ROW_SHIFT | column, 0, 1 << 8 | 1, corners);
    }
  }
  return new Uint16Array(words);
}

/** Dry, and beside water. At the patch's edge it may say yes for inland columns, which is harmless. */
function isShore(heights: Uint8Array, column: number, row: number, seaBlocks: number): boolean {
  return heights[patchIndex(column, row)] >= seaBlocks &&
    (heights[patchIndex(column - 1, row)] < seaBlocks ||
      heights[patchIndex(column + 1, row)] < seaBlocks ||
      heights[patchIndex(column, row - 1)] < seaBlocks ||
      heights[patchIndex(column, row + 1)] < seaBlocks);
}

function spreadFrom(column: number, row: number, distances: Uint8Array): void {
  const lastX = Math.min(CHUNK_COLUMNS, column + RIM_COLUMNS);
  const lastZ = Math.min(CHUNK_COLUMNS, row + RIM_COLUMNS);
  for (let z = Math.max(0, row + 1 - RIM_COLUMNS); z <= lastZ; z++) {
    for (let x = Math.max(0, column + 1 - RIM_COLUMNS); x <= lastX; x++) {
      const across = Math.max(column - x, x - column - 1), along = Math.max(row - z, z - row - 1);
      const code = Math.round(Math.sqrt(across * across + along * along) * OFFSHORE / RIM_COLUMNS);
      if (code < distances[z * CORNERS + x]) distances[z * CORNERS + x] = code;
    }
  }
}
