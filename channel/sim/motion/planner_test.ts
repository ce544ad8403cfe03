import assert from "node:assert/strict";
import { TICK_HZ } from "../../../shared/constants.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { drawnTerrain, spotInPicture as at } from "../land/drawn_terrain.ts";
import { NODE_BUDGET } from "./planner.ts";
import { TestSpace } from "./test_space.ts";

const SIDE = 1000;

/**
 * A plain of more cells than a tick can search, split by a wall with a gap at its far end. One
 * yard is walled in. Another is closed by a tree, so only a whole search shows it to be out of reach.
 */
const terrain = drawnTerrain(Array.from({ length: SIDE }, (_, row) => {
  const yards = ["#####.####", "#...#.#..Tt", "#...#.#..tt", "#####.####"][row - 10] ?? "";
  const west = (".".repeat(10) + yards).padEnd(SIDE / 2, ".");
  return (west + (row < SIDE - 8 ? "#" : "")).padEnd(SIDE, ".");
}));

function send(space, from, to) {
  const id = space.add(from, EntityKind.Villager);
  space.routes.request(id, to.x, to.z, 0);
  return id;
}

for (const [name, yard, count] of [["walled", at(12, 11), 1000], ["wooded", at(17, 11), 20]]) {
  Deno.test(`when everyone clicks a ${name} yard, the budget holds and all get as near as can be`, () => {
    const space = new TestSpace(terrain);
    const ids = Array.from({ length: count }, (_, n) => send(space, at(n % 40, 20 + n % 7), yard));
    let busiest = 0;
    while (ids.some((id) => space.routes.isActive(id))) {
      assert.ok(space.tick < 60 * TICK_HZ);
      space.step();
      busiest = Math.max(busiest, space.routes.planner.spent);
    }
    assert.ok(busiest > NODE_BUDGET / 2 && busiest <= NODE_BUDGET, `${busiest} nodes in a tick`);
    for (const id of ids) assert.ok(space.distance(id, yard) < 1.3);
  });
}

Deno.test("a short route is answered at once while long searches wait", () => {
  const space = new TestSpace(terrain);
  const long = Array.from({ length: 20 }, () => send(space, at(30, 30), at(17, 11)));
  space.step(10);
  const id = send(space, at(12, 8), at(12, 16));
  space.step();
  assert.ok(space.routes.isWalking(id));
  assert.ok(long.some((other) => !space.routes.isWalking(other)));
});

Deno.test("a search of many ticks ends, though it and a thousand others are asked for every tick", () => {
  const space = new TestSpace(terrain);
  const others = Array.from({ length: 1000 }, () => send(space, at(12, 8), at(12, 16)));
  for (const other of others) space.bodies.speed[other] = 0;
  const goal = at(510, 5);
  const id = send(space, at(490, 5), goal);
  while (![id, ...others].every((each) => space.routes.isWalking(each))) {
    assert.ok(space.tick < 2 * TICK_HZ, "a request has starved");
    for (const other of others) space.routes.request(other, at(12, 16).x, at(12, 16).z, 0);
    space.routes.request(id, goal.x, goal.z, 0);
    space.step();
  }
  for (const other of others) space.routes.cancel(other);
  space.bodies.awake[0] = id;
  space.bodies.awakeCount = 1;
  assert.ok(space.travel(id, goal, 0, 220 * TICK_HZ) > 190 * TICK_HZ);
  assert.ok(space.distance(id, goal) < 0.3);
});
