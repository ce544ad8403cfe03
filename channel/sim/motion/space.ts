import { BLOCKS_PER_TILE } from "../../../shared/constants.ts";
import type { Plant } from "../../../shared/terrain/types.ts";
import type { Bodies } from "../entities/components.ts";
import type { Grid } from "../entities/grid.ts";
import { footprintBlocks, type Land } from "../land/mod.ts";
import type { Routes } from "./routes.ts";

/** The part of a world that motion reads and writes. */
export interface Space {
  readonly land: Land;
  readonly bodies: Bodies;
  readonly grid: Grid;
  readonly routes: Routes;
  readonly tick: number;
}

/** Answers as many route requests as one tick's budget of nodes allows. */
export function planRoutes({ routes }: Space): void {
  routes.planner.plan();
}

/** Clearance around a footprint, so that nothing grows through the edge of a body. */
const MARGIN_TILES = 0.3;

const found = new Uint16Array(1);

/** Whether a tree or ore can stand again without closing over a body or a drop. */
export function isFootprintClear({ grid }: Space, plant: Plant): boolean {
  const halfTiles = footprintBlocks(plant) / BLOCKS_PER_TILE / 2;
  const x = plant.column / BLOCKS_PER_TILE + halfTiles;
  const z = plant.row / BLOCKS_PER_TILE + halfTiles;
  return grid.near(x, z, halfTiles * Math.SQRT2 + MARGIN_TILES, found) === 0;
}
