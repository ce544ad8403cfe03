import assert from "node:assert/strict";
import { BLOCKS_PER_TILE } from "../constants.ts";
import { climbBlocks, JUMP_BLOCKS, JUMP_TICKS, jumpHeightTiles, STEP_BLOCKS } from "./mod.ts";

Deno.test("at every tick of a jump, the ledges allowed are the steps and those under the arc", () => {
  for (let left = 0; left <= JUMP_TICKS; left++) {
    const arcBlocks = jumpHeightTiles(1 - left / JUMP_TICKS) * BLOCKS_PER_TILE;
    for (let ledge = 0; ledge <= 8; ledge++) {
      assert.equal(ledge <= climbBlocks(left), ledge <= STEP_BLOCKS || ledge <= arcBlocks);
    }
  }
});

Deno.test("the arc leaves and meets the ground, and peaks between the last ledge and the first wall", () => {
  for (const progress of [-1, 0, 1, 2, NaN]) assert.equal(jumpHeightTiles(progress), 0);
  const heights = Array.from({ length: 1001 }, (_, step) => jumpHeightTiles(step / 1000));
  assert.equal(Math.floor(Math.max(...heights) * BLOCKS_PER_TILE), JUMP_BLOCKS);
});
