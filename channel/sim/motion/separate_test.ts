import assert from "node:assert/strict";
import { TICK_HZ } from "../../../shared/constants.ts";
import { EntityKind, Flag } from "../../../shared/entity.ts";
import { headingOf } from "../../../shared/heading.ts";
import { drawnTerrain, spotInPicture as at } from "../land/drawn_terrain.ts";
import { TestSpace } from "./test_space.ts";

const { Player, Mob, Villager, Drop } = EntityKind;

/** A meadow, a upgrade two columns wide below it, a pen, and a cliff top. */
const terrain = drawnTerrain([
  ...Array(80).fill(".".repeat(80)),
  ...Array(10).fill("#".repeat(39) + ".." + "#".repeat(39)),
  ...Array(10).fill("#".repeat(35) + ".".repeat(10)),
  "",
  "......",
  ".9999.",
  ".9999.",
  "......",
]);

function crowd(space, spot, count) {
  return Array.from({ length: count }, () => space.add(spot));
}

function positions({ bodies }) {
  return [bodies.x.slice(), bodies.z.slice()];
}

Deno.test("mobs never push players; villagers, drops and the dead neither push nor are pushed", () => {
  const pairs = [
    [Player, Player, 0, [true, true]],
    [Mob, Mob, 0, [true, true]],
    [Player, Mob, 0, [false, true]],
    [Player, Villager, 0, [false, false]],
    [Mob, Drop, 0, [false, false]],
    [Player, Player, Flag.Dead, [false, false]],
  ];
  for (const [kind, otherKind, otherFlags, expected] of pairs) {
    const space = new TestSpace(terrain);
    const spots = [at(9, 9), { x: at(9, 9).x + 0.1, z: at(9, 9).z }];
    const ids = [space.add(spots[0], kind), space.add(spots[1], otherKind)];
    space.bodies.flags[ids[1]] = otherFlags;
    space.step(TICK_HZ);
    assert.deepEqual(ids.map((id, place) => space.distance(id, spots[place]) > 0), expected);
  }
});

Deno.test("a crowd does not shove a boss", () => {
  const space = new TestSpace(terrain);
  const boss = space.add(at(40, 40), Mob);
  space.bodies.radiusTiles[boss] = 1.5;
  crowd(space, at(41, 40), 20);
  space.step(TICK_HZ);
  assert.equal(space.distance(boss, at(40, 40)), 0);
});

Deno.test("500 bodies on one point spread out, then stop changing", () => {
  const space = new TestSpace(terrain);
  const ids = crowd(space, at(40, 40), 500);
  space.step(20 * TICK_HZ);
  const settled = positions(space);
  space.step();
  assert.deepEqual(positions(space), settled);
  const cramped = ids.filter((id) =>
    ids.some((other) => other !== id && space.bodies.distance(id, other) < 0.25)
  );
  assert.equal(cramped.length, 0);
});

Deno.test("a crowd with no room comes to rest too, and nobody is pushed into a wall", () => {
  const space = new TestSpace(terrain);
  const ids = crowd(space, at(40, 95), 200);
  for (let tick = 0; tick < 20 * TICK_HZ; tick++) {
    space.step();
    assert.ok(ids.every((id) => space.land.isOpen(space.bodies.x[id], space.bodies.z[id])));
  }
  const settled = positions(space);
  space.step();
  assert.deepEqual(positions(space), settled);
});

Deno.test("nobody is pushed off a cliff", () => {
  const space = new TestSpace(terrain);
  const ids = crowd(space, at(2, 102), 30);
  space.step(3 * TICK_HZ);
  for (const id of ids) {
    const { x, z } = space.bodies;
    assert.equal(terrain.heightAt(Math.floor(x[id] * 2), Math.floor(z[id] * 2)), 9);
  }
});

Deno.test("a crowd that fills a upgrade and walks the other way cannot seal it", () => {
  const space = new TestSpace(terrain);
  const walker = space.add(at(39, 70));
  for (let row = 80; row < 90; row++) crowd(space, at(39, row), 10);
  for (const id of crowd(space, at(40, 97), 100)) space.bodies.walk[id] = headingOf(0, -1);
  space.travel(walker, at(40, 95), 1, 10 * TICK_HZ);
  assert.ok(space.distance(walker, at(40, 95)) < 1.2);
});
