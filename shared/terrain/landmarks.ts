/** What is built outside the village. */

import { BLOCKS_PER_TILE } from "../constants.ts";
import { HEADING_X, HEADING_Z } from "../heading.ts";
import { nearestPoint } from "./lattice.ts";
import type { Relief } from "./relief.ts";
import { heightOf } from "./surfaces.ts";
import type { Area, Spot, Structure, StructureKind } from "./types.ts";

const MENHIRS = 11;

/** A beacon on the summit, and a ring of standing stones round the lair. */
export function buildLandmarks(relief: Relief, summit: Spot, lair: Area): Structure[] {
  const build = (
    kind: StructureKind,
    on: Spot,
    east: number,
    south: number,
    side: number,
  ): Structure => ({
    kind,
    column: Math.floor((on.x + east) * BLOCKS_PER_TILE - side / 2),
    row: Math.floor((on.z + south) * BLOCKS_PER_TILE - side / 2),
    widthBlocks: side,
    depthBlocks: side,
    heightBlocks: heightOf(relief.elevation[nearestPoint(on.x, on.z)]),
    facing: Math.abs(east) > Math.abs(south) ? (east > 0 ? 3 : 1) : (south > 0 ? 2 : 0),
  });
  const ringTiles = lair.radiusTiles + 1.5;
  const menhirs = Array.from({ length: MENHIRS }, (_, index) => {
    const heading = 1 + Math.floor((index + 0.5) * 255 / MENHIRS);
    return build("menhir", lair, HEADING_X[heading] * ringTiles, HEADING_Z[heading] * ringTiles, 3);
  });
  return [build("beacon", summit, 0, -3, 6), ...menhirs];
}
