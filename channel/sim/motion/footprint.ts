import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Plant } from "../../../shared/terrain/types.ts";
import { footprintBlocks } from "../land/mod.ts";
import type { Space } from "./space.ts";

/** Elbow room round a footprint, so that nothing grows through a shoulder either. */
const MARGIN_TILES = 0.3;

const found = new Uint16Array(1);

/** Whether a tree or ore can stand again without closing over a body or a drop. */
export function isFootprintClear({ grid }: Space, plant: Plant): boolean {
  const halfTiles = footprintBlocks(plant) / BLOCKS_PER_TILE / 2;
  const x = plant.column / BLOCKS_PER_TILE + halfTiles;
  const z = plant.row / BLOCKS_PER_TILE + halfTiles;
  return grid.near(x, z, halfTiles * Math.SQRT2 + MARGIN_TILES, found) === 0;
}
