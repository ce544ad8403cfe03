import assert from "node:assert/strict";
import fc from "fast-check";
import { TICK_HZ } from "../../../shared/constants.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../../shared/terrain/mod.ts";
import { drawnTerrain } from "../land/drawn_terrain.ts";
import { TestSpace } from "./test_space.ts";

/** Seeded pairs of points on ground that is joined to the village, at most `rangeTiles` apart. */
function trips(land, count, [min, max], rangeTiles) {
  const place = fc.noBias(fc.integer({ min: min * 8, max: max * 8 })).map((n) => n / 8);
  const offset = fc.noBias(fc.integer({ min: -rangeTiles, max: rangeTiles }));
  const trip = fc.tuple(place, place, offset, offset).filter(([x, z]) => land.isOpen(x, z));
  return fc.sample(trip, { seed: rangeTiles, numRuns: count })
    .map(([x, z, dx, dz]) => [land.nearestOpen(x, z), land.nearestOpen(x + dx, z + dz)]);
}

/** Walks all the trips at once, with bodies that pass through each other, and checks each end. */
function walk(terrain, tripList, speed) {
  const space = new TestSpace(terrain);
  const { bodies, routes } = space;
  const ids = tripList.map(([from, to]) => {
    const id = space.add(from, EntityKind.Villager);
    bodies.speed[id] = speed;
    routes.request(id, to.x, to.z, 0);
    return id;
  });
  const last = bodies.walk.slice();
  let walkingTicks = 0;
  let turns = 0;
  while (ids.some((id) => routes.isActive(id))) {
    assert.ok(space.tick < 900 * TICK_HZ, "somebody is still walking");
    space.step();
    for (const id of ids) {
      if (bodies.walk[id] !== 0) walkingTicks++;
      if (bodies.walk[id] !== last[id]) turns++;
      last[id] = bodies.walk[id];
    }
  }
  const lost = tripList.filter(([, to], place) => space.distance(ids[place], to) > 0.75);
  assert.deepEqual(lost, []);
  return { space, turnShare: turns / walkingTicks, walkedTiles: walkingTicks * speed / TICK_HZ };
}

for (const [zone, seed] of Object.entries(DEFAULT_SEEDS)) {
  Deno.test(`on the ${zone} island`, async (t) => {
    const terrain = createTerrain(zone, seed);
    const { land } = new TestSpace(terrain);

    await t.step("heights, obstacles and navigation take at most 16 MB", () => {
      assert.ok(land.bytes <= 16e6, `${land.bytes} bytes`);
    });

    await t.step("short routes arrive, at a crawl, a walk and a run", () => {
      for (const speed of [1.5, 5, 9]) walk(terrain, trips(land, 300, [0, 1024], 30), speed);
    });

    await t.step("routes across the island arrive, with small detours and few turns", () => {
      const long = trips(land, 150, [0, 1024], 700);
      const { turnShare, walkedTiles } = walk(terrain, long, 5);
      const straightTiles = long.reduce((sum, [a, b]) => sum + Math.hypot(a.x - b.x, a.z - b.z), 0);
      assert.ok(walkedTiles < 1.25 * straightTiles, `${walkedTiles} for ${straightTiles} tiles`);
      assert.ok(turnShare < 0.04, `the heading changed in ${turnShare} of the ticks`);
    });

    await t.step("routes lead from the village to the dock, summit and lair, and back", () => {
      const { spawn, dock, summit, lair } = terrain.layout;
      walk(terrain, [dock, summit, lair].flatMap((place) => [[spawn, place], [place, spawn]]), 5);
    });

    await t.step("the same requests give the same positions, bit for bit", () => {
      const list = trips(land, 40, [0, 1024], 100);
      const [first, second] = [0, 1].map(() => walk(terrain, list, 5).space);
      assert.deepEqual(first.bodies, second.bodies);
      assert.equal(first.tick, second.tick);
    });
  });
}

Deno.test("routes arrive over rubble, where every column is a ledge, a drop or a wall", () => {
  const sign = fc.noBias(fc.constantFrom(..."...1234567#"));
  const line = fc.array(sign, { minLength: 64, maxLength: 64 }).map((signs) => signs.join(""));
  const terrain = drawnTerrain([".".repeat(64), ...fc.sample(line, { seed: 3, numRuns: 64 })]);
  const { land } = new TestSpace(terrain);
  for (const speed of [1.5, 5, 9]) walk(terrain, trips(land, 200, [16, 48], 20), speed);
});
