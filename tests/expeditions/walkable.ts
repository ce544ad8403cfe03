import assert from "node:assert/strict";
import { indexAt, Land } from "../../channel/sim/land/mod.ts";
import { createIslet } from "../../shared/terrain/mod.ts";

/** By the server's own graph: there is a way to each fight and back, with every tree standing. */
export function assertWalkable(seed) {
  const terrain = createIslet(seed, "forest");
  const { regions, homeland } = new Land(terrain).island;
  const { camps, lair, villagers } = terrain.layout;
  assert.ok(camps.length === 3 || camps.length === 4);
  for (const { x, z } of [...camps, lair, ...villagers]) {
    assert.equal(homeland[regions.at(indexAt(x, z))], 1, `seed ${seed}, at ${x}, ${z}`);
  }
  return terrain.biome;
}
