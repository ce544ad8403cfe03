import assert from "node:assert/strict";
import { ISLAND_COLUMNS, TICK_HZ } from "../../../shared/constants.ts";
import { headingOf, NO_HEADING } from "../../../shared/heading.ts";
import { drawnTerrain, PICTURE_OFFSET, spotInPicture as at } from "../land/drawn_terrain.ts";
import { placeBody } from "./mod.ts";
import { TestSpace } from "./test_space.ts";

const terrain = drawnTerrain([
  "........................................",
  "..........#.........#####...............",
  "..........#.........#...#...............",
  "..........#.........#####...............",
  "..........#.............................",
  "..........#...............3336669999....",
  "..........#...............3336669999....",
  "..........#.............................",
  "..........Tt............................",
  "..........tt............................",
  ...Array(30).fill("..........#............................."),
  "..........#########Tt###################",
  "..........#########tt###################",
  "..........#.............................",
]);
const treeAt = (column, row) =>
  terrain.plant((PICTURE_OFFSET + row) * ISLAND_COLUMNS + PICTURE_OFFSET + column);

function walker(spot) {
  const space = new TestSpace(terrain);
  return { space, routes: space.routes, bodies: space.bodies, id: space.add(spot) };
}

Deno.test("a clear line is one leg, walked on one heading", () => {
  const { space, routes, bodies, id } = walker(at(13, 10));
  routes.request(id, at(30, 21).x, at(30, 21).z, 0);
  space.step();
  assert.deepEqual(routes.waypoints(id), [at(30, 21)]);
  const headings = new Set();
  for (; routes.isActive(id); space.step()) headings.add(bodies.walk[id]);
  assert.equal(headings.size, 1);
  assert.equal(bodies.walk[id], NO_HEADING);
  assert.ok(space.distance(id, at(30, 21)) < 0.3);
});

Deno.test("a route round a wall is straightened to its corners", () => {
  const { space, routes, id } = walker(at(5, 6));
  routes.request(id, at(15, 6).x, at(15, 6).z, 0);
  space.step();
  assert.ok(routes.waypoints(id).length <= 3);
  assert.ok(space.travel(id, at(15, 6)) < 2 * TICK_HZ);
  assert.ok(space.distance(id, at(15, 6)) < 0.3);
});

Deno.test("the way up a cliff is by its ledges, and the way down is over its edge", () => {
  const { space, id } = walker(at(37, 6));
  const up = space.travel(id, at(35, 6));
  assert.ok(space.distance(id, at(35, 6)) < 0.3);
  const down = space.travel(id, at(37, 6));
  assert.ok(space.distance(id, at(37, 6)) < 0.3);
  assert.ok(down < 10 && up > 60, `${up} ticks up and ${down} down`);
});

Deno.test("an unreachable point gives the nearest reachable one", () => {
  const { space, id } = walker(at(30, 20));
  const clicks = [
    [at(21, 2), at(21, 0)],
    [at(100, 15), at(39, 15)],
    [{ x: 1e300, z: at(0, 15).z }, at(39, 15)],
    [at(30, 42), at(30, 39)],
  ];
  for (const [click, nearest] of clicks) {
    space.travel(id, click);
    assert.ok(space.distance(id, nearest) < 0.3, JSON.stringify(click));
  }
});

Deno.test("a body stops as soon as it is near enough, even to what it cannot stand on", () => {
  const { space, id } = walker(at(30, 9));
  space.travel(id, at(11, 9), 2);
  assert.ok(space.distance(id, at(11, 9)) <= 2 && space.distance(id, at(11, 9)) > 1.8);
});

Deno.test("a felled tree opens a short cut, and a way that did not exist", () => {
  const { space, id } = walker(at(5, 20));
  const round = space.travel(id, at(15, 20));
  space.land.setStanding(treeAt(10, 8), false);
  assert.ok(space.travel(id, at(5, 20)) < 0.7 * round);
  space.land.setStanding(treeAt(19, 40), false);
  space.travel(id, at(30, 42));
  assert.ok(space.distance(id, at(30, 42)) < 0.3);
});

Deno.test("a body finds another way when a tree regrows across its route", () => {
  const { space, routes, id } = walker(at(2, 8));
  space.land.setStanding(treeAt(10, 8), false);
  routes.request(id, at(18, 8).x, at(18, 8).z, 0);
  space.step(5);
  space.land.setStanding(treeAt(10, 8), true);
  space.step(6 * TICK_HZ);
  assert.ok(!routes.isActive(id) && space.distance(id, at(18, 8)) < 0.3);
});

Deno.test("a body that is thrown behind a wall still arrives", () => {
  const { space, routes, bodies, id } = walker(at(12, 10));
  routes.request(id, at(12, 35).x, at(12, 35).z, 0);
  space.step(10);
  bodies.x[id] = at(9, 0).x;
  space.step(12 * TICK_HZ);
  assert.ok(!routes.isActive(id) && space.distance(id, at(12, 35)) < 0.3);
});

Deno.test("a body that gets nowhere gives up, but one held at speed zero keeps its route", () => {
  const { space, routes, bodies, id } = walker(at(13, 10));
  routes.request(id, at(30, 10).x, at(30, 10).z, 0);
  bodies.speed[id] = 0;
  space.step(10 * TICK_HZ);
  assert.ok(routes.isActive(id));
  bodies.speed[id] = 5;
  for (let tick = 0; tick < 10 * TICK_HZ; tick++) {
    space.step();
    bodies.x[id] = at(13, 10).x;
  }
  assert.ok(!routes.isActive(id));
  assert.equal(bodies.walk[id], NO_HEADING);
});

Deno.test("a request leaves the walk alone; cancelling, teleporting and a bad point stop it", () => {
  const { space, routes, bodies, id } = walker(at(13, 10));
  const stops = [
    () => routes.cancel(id),
    () => placeBody(space, id, at(13, 10).x, at(13, 10).z),
    () => routes.request(id, NaN, 0, 0),
  ];
  for (const stop of stops) {
    bodies.walk[id] = headingOf(0, 1);
    routes.request(id, at(30, 10).x, at(30, 10).z, 0);
    assert.equal(bodies.walk[id], headingOf(0, 1));
    space.step();
    stop();
    assert.deepEqual([routes.isActive(id), bodies.walk[id]], [false, NO_HEADING]);
    assert.deepEqual(routes.waypoints(id), []);
  }
});
