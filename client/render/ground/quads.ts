/**
 * The ground's mesh is a list of rectangles, four 16-bit words each, with no vertices or indices:
 * the vertex shader unfolds them.
 *
 *     word 0   column (5 bits), row (5), face (3), lip (1)
 *     word 1   the block's level (8), surface (8)
 *     word 2   blocks along u (8), blocks along v (8)
 *     word 3   its corners (0,0), (1,0), (0,1), (1,1): 2 bits of light each, or for surf
 *              4 bits of distance from the shore
 *
 * On top u is x and v is z. On a side u is whichever of x and z runs along it, and v is up.
 * A lip is the side of a column's highest block, where grass hangs over earth.
 */
export const QUAD_WORDS = 4;
export const QUAD_BYTES = QUAD_WORDS * 2;

export enum Face {
  Top,
  PlusX,
  MinusX,
  PlusZ,
  MinusZ,
}

export const ROW_SHIFT = 5;
export const FACE_SHIFT = 10;
export const LIP = 1 << 13;

export interface Quad {
  readonly column: number;
  readonly row: number;
  readonly level: number;
  readonly face: Face;
  readonly lip: boolean;
  readonly surface: number;
  readonly blocksU: number;
  readonly blocksV: number;
  readonly corners: number;
}

/** Reads a list of rectangles as the vertex shader does. */
export function unpackQuads(words: Uint16Array): Quad[] {
  return Array.from({ length: words.length / QUAD_WORDS }, (_, index) => {
    const [place, block, size, corners] = words.subarray(index * QUAD_WORDS);
    return {
      column: place & 31,
      row: place >> ROW_SHIFT & 31,
      face: place >> FACE_SHIFT & 7,
      lip: (place & LIP) !== 0,
      level: block & 255,
      surface: block >> 8,
      blocksU: size & 255,
      blocksV: size >> 8,
      corners,
    };
  });
}
