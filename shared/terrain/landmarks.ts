/** What is built outside the village, on ground that was levelled for it. */

import { BLOCKS_PER_TILE } from "../constants.ts";
import { HEADING_X, HEADING_Z } from "../heading.ts";
import { nearestPoint } from "./lattice.ts";
import type { Relief } from "./relief.ts";
import { build, EAST, NORTH, type Plot, SOUTH, WEST } from "./plots.ts";
import { heightOf } from "./surfaces.ts";
import type { Area, Spot, Structure } from "./types.ts";

const MENHIRS = 11;

const SUMMIT: readonly Plot[] = [["beacon", -3, -8, 6, 6, SOUTH]];

/** What a road may end at. */
const WAYSIDES: readonly (readonly Plot[])[] = [
  [
    ["ruin", -7, -10, 14, 2, SOUTH],
    ...[-4, 2, 8].flatMap((south): Plot[] => [
      ["ruin", -8, south, 2, 2, EAST],
      ["ruin", 6, south, 2, 2, WEST],
    ]),
  ],
  [
    ["campfire", -1, -1, 2, 2, SOUTH],
    ["tent", -3, -11, 6, 7, SOUTH],
    ["tent", 5, -3, 7, 6, WEST],
    ["bench", -7, -2, 2, 4, EAST],
    ["crates", -9, -9, 3, 3, SOUTH],
  ],
];

export function buildLandmarks(
  { elevation }: Relief,
  summit: Spot,
  lair: Area,
  waysides: readonly Spot[],
): Structure[] {
  const buildAt = (spot: Spot, plots: readonly Plot[]): Structure[] =>
    build(plots, spot, heightOf(elevation[nearestPoint(spot.x, spot.z)]));
  return [
    ...buildAt(summit, SUMMIT),
    ...buildAt(lair, stoneCircle((lair.radiusTiles + 1.5) * BLOCKS_PER_TILE)),
    ...waysides.flatMap((spot, index) => buildAt(spot, WAYSIDES[index % WAYSIDES.length])),
  ];
}

/** Standing stones that face inwards. */
export function stoneCircle(radiusBlocks: number): Plot[] {
  return Array.from({ length: MENHIRS }, (_, index) => {
    const heading = 1 + Math.floor((index + 0.5) * 255 / MENHIRS);
    const east = Math.floor(HEADING_X[heading] * radiusBlocks);
    const south = Math.floor(HEADING_Z[heading] * radiusBlocks);
    const facing = Math.abs(east) > Math.abs(south)
      ? (east > 0 ? WEST : EAST)
      : (south > 0 ? NORTH : SOUTH);
    return ["menhir", east - 1, south - 1, 3, 3, facing];
  });
}
