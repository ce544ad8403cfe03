import assert from "node:assert/strict";
import { BLOCKS_PER_TILE } from "../constants.ts";
import { createTerrain, SEA_LEVEL_BLOCKS } from "./mod.ts";

const SEEDS = [
  0,
  -1,
  2 ** 32 - 1,
  ...Array.from({ length: 17 }, (_, index) => 104729 * index + 11),
];
const TERRAINS = (["forest", "desert", "ice"] as const)
  .flatMap((zone) => SEEDS.map((seed) => createTerrain(zone, seed)));

const between = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

function onEveryIsland(name, check) {
  Deno.test(name, () => {
    for (const terrain of TERRAINS) {
      try {
        check(terrain);
      } catch (cause) {
        throw new Error(`${terrain.zone}, seed ${terrain.seed}`, { cause });
      }
    }
  });
}

onEveryIsland("camps are apart, start near the spawn and grow evenly more remote", ({ layout }) => {
  const { camps, spawn, village, lair } = layout;
  assert.equal(camps.length, 140);
  for (const camp of camps.slice(0, 4)) {
    assert.ok(between(camp, spawn) > 35 && between(camp, spawn) < 47);
  }
  camps.forEach((camp, rank) => {
    assert.equal(camp.remoteness, rank / 139);
    assert.ok(between(camp, village) > village.radiusTiles + camp.radiusTiles);
    assert.ok(between(camp, lair) > lair.radiusTiles + 2 * camp.radiusTiles);
    assert.ok(camps.slice(0, rank).every((nearer) => between(camp, nearer) >= 22));
  });
  assert.ok(between(lair, village) > 550);
});

onEveryIsland("every structure stands on level ground, and the ferry floats", (terrain) => {
  for (const structure of terrain.layout.structures) {
    const { kind, column, row, widthBlocks, depthBlocks, heightBlocks } = structure;
    for (let south = 0; south < depthBlocks; south++) {
      for (let east = 0; east < widthBlocks; east++) {
        const ground = terrain.heightAt(column + east, row + south);
        const isSound = kind === "ferry" ? ground < SEA_LEVEL_BLOCKS : ground === heightBlocks;
        assert.ok(isSound, `the ground is at ${ground} under ${JSON.stringify(structure)}`);
      }
    }
  }
});

onEveryIsland("the summit stands high, and no height overflows its byte", (terrain) => {
  const { x, z } = terrain.layout.summit;
  const height = terrain.heightAt(x * BLOCKS_PER_TILE, z * BLOCKS_PER_TILE);
  assert.ok(height > 90 && height < 245, `it is at ${height}`);
});

Deno.test("the village has one of each trade, near the spawn", () => {
  const { villagers, spawn, dock, village } = TERRAINS[0].layout;
  for (
    const [role, spot, tiles] of [["elder", spawn, 5], ["smith", spawn, 12], [
      "merchant",
      spawn,
      12,
    ], ["ferryman", dock, 4]]
  ) {
    const posts = villagers.filter((post) => post.role === role);
    assert.equal(posts.length, 1);
    assert.ok(between(posts[0], spot) < tiles, role);
  }
  for (const spot of [dock, ...villagers]) assert.ok(between(spot, village) < village.radiusTiles);
});

Deno.test("no two structures overlap", () => {
  const { structures } = TERRAINS[0].layout;
  structures.forEach((a, index) => {
    for (const b of structures.slice(0, index)) {
      const overlaps = a.column < b.column + b.widthBlocks && b.column < a.column + a.widthBlocks &&
        a.row < b.row + b.depthBlocks && b.row < a.row + a.depthBlocks;
      assert.ok(!overlaps, `a ${a.kind} and a ${b.kind}`);
    }
  });
});
