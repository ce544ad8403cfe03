/** The rules of stepping, jumping and giving way. */

export { climbBlocks, JUMP_BLOCKS, JUMP_TICKS, jumpHeightTiles, STEP_BLOCKS } from "./jump.ts";
export { pushes, pushTiles } from "./separation.ts";
