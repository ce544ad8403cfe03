/**
 * Steps and jumps. A body in the air gets onto a ledge exactly when the arc that the client draws
 * is above it, so the picture and the rule cannot disagree.
 */

import { BLOCKS_PER_TILE } from "../constants.ts";

/** The highest ledge that is walked up. Any way down is free. */
export const STEP_BLOCKS = 1;

/** The highest ledge that a jump clears. The arc and the rule both follow from this. */
export const JUMP_BLOCKS = 3;

export const JUMP_TICKS = 18;

/** Halfway between the ledge that is cleared and the one that is not. */
const APEX_TILES = (JUMP_BLOCKS + 0.5) / BLOCKS_PER_TILE;

/** How far the feet are above the ground, from take-off at 0 to landing at 1. */
export function jumpHeightTiles(progress: number): number {
  return progress > 0 && progress < 1 ? 4 * APEX_TILES * progress * (1 - progress) : 0;
}

/** The highest ledge that a body gets onto with this many ticks left in the air; 0 is on foot. */
export function climbBlocks(jumpTicksLeft: number): number {
  const arcBlocks = jumpHeightTiles(1 - jumpTicksLeft / JUMP_TICKS) * BLOCKS_PER_TILE;
  return Math.max(STEP_BLOCKS, Math.floor(arcBlocks));
}
