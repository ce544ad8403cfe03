import assert from "node:assert/strict";
import { BLOCKS_PER_TILE, CHUNK_COLUMNS, ISLET_TILES } from "../constants.ts";
import { JUMP_BLOCKS, STEP_BLOCKS } from "../movement/jump.ts";
import { createIslet, Obstacle } from "./mod.ts";

const SIDE = ISLET_TILES * BLOCKS_PER_TILE;
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

const indexOf = ({ x, z }) =>
  Math.floor(z * BLOCKS_PER_TILE) * SIDE + Math.floor(x * BLOCKS_PER_TILE);

function survey(seed) {
  const terrain = createIslet(seed, "forest");
  const heights = new Uint8Array(SIDE * SIDE), obstacles = new Uint8Array(SIDE * SIDE);
  for (let north = 0; north < SIDE; north += CHUNK_COLUMNS) {
    for (let west = 0; west < SIDE; west += CHUNK_COLUMNS) {
      const chunk = terrain.chunk(west / CHUNK_COLUMNS, north / CHUNK_COLUMNS);
      chunk.heights.forEach((height, at) => {
        const index = (north + Math.floor(at / CHUNK_COLUMNS)) * SIDE + west + at % CHUNK_COLUMNS;
        heights[index] = height;
        obstacles[index] = chunk.obstacles[at];
      });
    }
  }
  /** The open columns that are joined to the spawn by the rises that `allows`. */
  const flood = (allows) => {
    const reached = new Set([indexOf(terrain.layout.spawn)]);
    for (const from of reached) {
      for (const to of [from + 1, from - 1, from + SIDE, from - SIDE]) {
        if (obstacles[to] === Obstacle.None && allows(heights[to] - heights[from])) reached.add(to);
      }
    }
    return reached;
  };
  return { ...terrain, heights, flood };
}

const ISLETS = SEEDS.map(survey);

Deno.test("islets come in every biome, and deep sea lies all round them", () => {
  assert.equal(new Set(ISLETS.map(({ biome }) => biome)).size, 3);
  for (const { heights, seed } of ISLETS) {
    for (let along = 0; along < SIDE; along++) {
      const rim = [along, along * SIDE, along * SIDE + SIDE - 1, SIDE * SIDE - 1 - along];
      assert.ok(rim.every((index) => heights[index] === 1), `seed ${seed}`);
    }
  }
});

Deno.test("every arena of an islet is level, and is reached without a jump", () => {
  for (const { layout: { camps, lair }, heights, flood, seed } of ISLETS) {
    const walked = flood((rise) => Math.abs(rise) <= STEP_BLOCKS);
    for (const { x, z, radiusTiles } of [...camps, lair]) {
      const middle = indexOf({ x, z });
      assert.ok(walked.has(middle), `seed ${seed}`);
      for (const [east, south] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        const edge = indexOf({ x: x + east * radiusTiles, z: z + south * radiusTiles });
        assert.equal(heights[edge], heights[middle], `seed ${seed}`);
      }
    }
  }
});

Deno.test("a player can leave any ground of an islet that they can enter", () => {
  for (const { flood, seed } of ISLETS) {
    const left = flood((rise) => -rise <= JUMP_BLOCKS);
    assert.equal(flood((rise) => rise <= JUMP_BLOCKS).difference(left).size, 0, `seed ${seed}`);
  }
});
