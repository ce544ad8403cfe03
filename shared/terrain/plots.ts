import { BLOCKS_PER_TILE } from "../constants.ts";
import { SEA_LEVEL_BLOCKS } from "./surfaces.ts";
import type { Spot, Structure, StructureKind } from "./types.ts";

export const [SOUTH, EAST, NORTH, WEST] = [0, 1, 2, 3];

/** A structure in a plan: its north-west corner from the plan's middle, and its size, in blocks. */
export type Plot = readonly [
  kind: StructureKind,
  east: number,
  south: number,
  width: number,
  depth: number,
  facing: number,
];

/** Sets a plan down on level ground. */
export function build(plots: readonly Plot[], middle: Spot, groundBlocks: number): Structure[] {
  return plots.map(([kind, east, south, widthBlocks, depthBlocks, facing]) => ({
    kind,
    column: middle.x * BLOCKS_PER_TILE + east,
    row: middle.z * BLOCKS_PER_TILE + south,
    widthBlocks,
    depthBlocks,
    heightBlocks: kind === "ferry" ? SEA_LEVEL_BLOCKS : groundBlocks,
    facing,
  }));
}
