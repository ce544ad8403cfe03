import assert from "node:assert/strict";
import { BLOCKS_PER_TILE, ISLAND_COLUMNS } from "../../shared/constants.ts";
import { ZONE_KEYS } from "../../shared/content/mod.ts";
import { JUMP_BLOCKS, STEP_BLOCKS } from "../../shared/movement/mod.ts";
import { createTerrain, DEFAULT_SEEDS, Obstacle, SPECIES } from "../../shared/terrain/mod.ts";
import { flood, indexOf, survey } from "./survey.ts";

/** Besides each zone's own. An island takes about two seconds. */
const SEEDS_PER_ZONE = Number(Deno.env.get("WORLD_SEEDS") ?? 2);

function count(values, wanted) {
  let found = 0;
  for (let index = 0; index < values.length; index++) if (values[index] === wanted) found++;
  return found;
}

const placeOf = (index) =>
  `column ${index % ISLAND_COLUMNS}, row ${Math.floor(index / ISLAND_COLUMNS)}`;

function checkWays({ layout }, island) {
  const there = flood(island, layout.spawn, "from", JUMP_BLOCKS);
  const back = flood(island, layout.spawn, "to", JUMP_BLOCKS);
  const trap = there.findIndex((reached, index) => reached > back[index]);
  assert.equal(trap, -1, `no way back from ${placeOf(trap)}`);

  const { spawn, dock, summit, lair, camps, villagers } = layout;
  for (const spot of [spawn, dock, summit, lair, ...camps, ...villagers]) {
    assert.equal(
      island.obstacles[indexOf(spot)],
      Obstacle.None,
      `${JSON.stringify(spot)} is blocked`,
    );
    assert.ok(there[indexOf(spot)], `no way to ${JSON.stringify(spot)}`);
  }
  for (const plant of island.plants.filter(({ species }) => SPECIES[species].resource)) {
    assert.ok(there[plant.id - 1], `no way to the node at ${placeOf(plant.id)}`);
  }

  const open = count(island.obstacles, Obstacle.None);
  assert.ok(
    open > 0.42 * there.length && open < 0.6 * there.length,
    `land is ${open / there.length}`,
  );
  assert.ok(count(there, 1) > 0.95 * open, "most of the land can be reached");
  const withoutJumps = flood(island, spawn, "from", STEP_BLOCKS);
  assert.ok(count(withoutJumps, 1) > 0.75 * open, "most of the land needs no jump");
}

function checkArenas({ layout }, { heights, obstacles }) {
  for (const area of [layout.lair, ...layout.camps]) {
    const radius = area.radiusTiles * BLOCKS_PER_TILE;
    for (let south = -radius; south <= radius; south++) {
      for (let east = -radius; east <= radius; east++) {
        if (Math.hypot(east, south) > radius) continue;
        const index = indexOf(area) + south * ISLAND_COLUMNS + east;
        const ledge = Math.max(
          ...[1, ISLAND_COLUMNS].map((step) => Math.abs(heights[index + step] - heights[index])),
        );
        assert.equal(obstacles[index], Obstacle.None, `${placeOf(index)} is blocked`);
        assert.ok(
          ledge <= (area === layout.lair ? 0 : JUMP_BLOCKS),
          `a ledge at ${placeOf(index)}`,
        );
      }
    }
  }
}

function checkPlants({ zone, layout: { village } }, { plants }) {
  const grown = new Set(plants.map(({ species }) => SPECIES[species].key));
  assert.deepEqual(
    grown,
    new Set(SPECIES.filter((species) => species.zone === zone).map(({ key }) => key)),
  );
  assert.equal(new Set(plants.map(({ id }) => id)).size, plants.length, "planting ids are unique");
  const near = plants.filter(({ column, row }) =>
    Math.hypot(column / BLOCKS_PER_TILE - village.x, row / BLOCKS_PER_TILE - village.z) < 34
  ).map(({ species }) => SPECIES[species].resource);
  assert.ok(count(near, "wood") >= 6 && count(near, "ore") >= 4, "wood and ore lie by the village");
  assert.equal(count(near, "gem"), 0);
}

for (const zone of ZONE_KEYS) {
  const others = Array.from({ length: SEEDS_PER_ZONE }, (_, index) => 7919 * (index + 1));
  for (const seed of [DEFAULT_SEEDS[zone], ...others]) {
    Deno.test(`${zone}, seed ${seed}: everything is reached on foot and back, and every species grows`, () => {
      const terrain = createTerrain(zone, seed);
      const island = survey(terrain);
      checkWays(terrain, island);
      checkArenas(terrain, island);
      checkPlants(terrain, island);
    });
  }
}
