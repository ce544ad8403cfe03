/** The light at a corner that nothing crowds. */
export const OPEN_CORNER = 3;

/**
 * How much sky reaches a face's corner, 0 to 3, given which of the three voxels that touch it from
 * in front are filled (1) or not (0). Two sides shut the corner whatever lies between them.
 */
export function cornerLight(side: number, otherSide: number, diagonal: number): number {
  return side & otherSide ? 0 : OPEN_CORNER - side - otherSide - diagonal;
}

/** Packs a face's four corners into a byte, in the order (0,0), (1,0), (0,1), (1,1) of (u,v). */
export function packCorners(c00: number, c10: number, c01: number, c11: number): number {
  return c00 | c10 << 2 | c01 << 4 | c11 << 6;
}

/** Whether the shading stays the same along u, so that the face can be stretched that way. */
export function evenAlongU(corners: number): boolean {
  return ((corners ^ corners >> 2) & 0b00110011) === 0;
}

export function evenAlongV(corners: number): boolean {
  return ((corners ^ corners >> 4) & 0b00001111) === 0;
}
