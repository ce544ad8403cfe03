import assert from "node:assert/strict";
import fc from "fast-check";
import { ISLAND_COLUMNS, TICK_HZ, WALK_TILES_PER_SECOND } from "../../../shared/constants.ts";
import { Flag } from "../../../shared/entity.ts";
import { headingOf } from "../../../shared/heading.ts";
import { JUMP_TICKS, jumpHeightTiles } from "../../../shared/movement/mod.ts";
import { drawnTerrain, PICTURE_OFFSET, spotInPicture as at } from "../land/drawn_terrain.ts";
import { isFootprintClear, placeBody, startJump } from "./mod.ts";
import { TestSpace } from "./test_space.ts";

const EAST = headingOf(1, 0);
const meadow = drawnTerrain(Array(60).fill(".".repeat(60)));

/** A lane for each height of ledge, from 0 to 6, then a yard with a diagonal wall and a tree. */
const yard = drawnTerrain([
  ...[0, 1, 2, 3, 4, 5, 6].flatMap((height) => [".".repeat(8) + `${height}`.repeat(30), ""]),
  "#########",
  "#....#...",
  "#...#....",
  "#..#..Tt.",
  "#.#...tt.",
  "##.......",
]);
const YARD_ROW = 14;

Deno.test("a second's walk covers the same ground in every direction", () => {
  const space = new TestSpace(meadow);
  const id = space.add(at(30, 30));
  for (let heading = 1; heading <= 255; heading++) {
    placeBody(space, id, at(30, 30).x, at(30, 30).z);
    space.bodies.walk[id] = heading;
    space.step(TICK_HZ);
    assert.ok(Math.abs(space.distance(id, at(30, 30)) - WALK_TILES_PER_SECOND) < 1e-9);
    assert.equal(space.grid.near(space.bodies.x[id], space.bodies.z[id], 0, new Uint16Array(1)), 1);
  }
});

Deno.test("a body climbs every ledge that the drawn arc clears and no other; one block is a step", () => {
  for (let height = 0; height <= 6; height++) {
    for (const jumps of [false, true]) {
      const space = new TestSpace(yard);
      const id = space.add(at(0, 2 * height));
      space.bodies.walk[id] = EAST;
      for (let tick = 0; tick < 90; tick++) {
        if (jumps) startJump(space.bodies, id);
        space.step();
      }
      const expected = jumps ? height / 2 <= jumpHeightTiles(0.5) : height <= 1;
      assert.equal(space.bodies.x[id] > at(8, 0).x, expected, `${height} blocks, jumps: ${jumps}`);
    }
  }
});

Deno.test("any way down is free", () => {
  const space = new TestSpace(yard);
  const id = space.add(at(10, 12));
  space.bodies.walk[id] = headingOf(-1, 0);
  space.step(20);
  assert.ok(space.bodies.x[id] < at(5, 0).x);
});

Deno.test("a jump shows its flag for its whole time, and cannot be renewed in the air", () => {
  const space = new TestSpace(meadow);
  const id = space.add(at(5, 5));
  for (let tick = 0; tick < JUMP_TICKS; tick++) {
    startJump(space.bodies, id);
    assert.equal(space.bodies.flags[id], Flag.Jumping);
    space.step();
  }
  assert.equal(space.bodies.flags[id], 0);
});

Deno.test("a body slides along a wall that it meets at an angle", () => {
  const space = new TestSpace(meadow);
  const id = space.add(at(0, 10));
  space.bodies.walk[id] = headingOf(-1, 1);
  space.step(TICK_HZ);
  assert.ok(space.bodies.z[id] - at(0, 10).z > 3.4);
  assert.ok(space.land.isOpen(space.bodies.x[id] - 0.19, space.bodies.z[id]));
});

Deno.test("at no speed does a body slip through a thin or diagonal wall, and it can always leave", () => {
  const space = new TestSpace(yard);
  const { bodies, land } = space;
  const home = at(1, YARD_ROW + 1);
  const id = space.add(home);
  const dash = fc.tuple(fc.integer({ min: 1, max: 255 }), fc.constantFrom(1, 5, 14, 60, 1e9));
  const property = fc.property(fc.array(dash, { minLength: 1, maxLength: 30 }), (dashes) => {
    placeBody(space, id, home.x, home.z);
    for (const [heading, speed] of dashes) {
      bodies.walk[id] = heading;
      bodies.speed[id] = speed;
      startJump(bodies, id);
      space.step(5);
      assert.ok(land.isOpen(bodies.x[id], bodies.z[id]));
      assert.ok(bodies.x[id] - home.x + bodies.z[id] - home.z < 2, "it has left the yard");
    }
    bodies.speed[id] = WALK_TILES_PER_SECOND;
    for (let tick = 0; tick < 30; tick++) {
      bodies.walk[id] = headingOf(home.x - bodies.x[id], home.z - bodies.z[id]);
      space.step();
    }
    assert.ok(space.distance(id, home) < 0.2, "it is stuck");
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

Deno.test("a body is never placed off the island or at a point that is not a number", () => {
  const space = new TestSpace(meadow);
  const id = space.add({ x: -5, z: 5000 });
  assert.deepEqual([space.bodies.x[id], space.bodies.z[id]], [0.5, 1023]);
  assert.throws(() => placeBody(space, id, NaN, 3), /cannot be placed/);
});

Deno.test("a footprint is not clear while a body stands on any of its columns", () => {
  const space = new TestSpace(yard);
  const tree = yard.plant((PICTURE_OFFSET + YARD_ROW + 3) * ISLAND_COLUMNS + PICTURE_OFFSET + 6);
  const id = space.add(at(4, YARD_ROW + 5));
  assert.ok(isFootprintClear(space, tree));
  for (const [dx, dz] of [[0, 0], [0.999, 0], [0, 0.999], [0.999, 0.999], [0.5, 0.5]]) {
    placeBody(space, id, tree.column / 2 + dx, tree.row / 2 + dz);
    assert.ok(!isFootprintClear(space, tree));
  }
});
