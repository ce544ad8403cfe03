import assert from "node:assert/strict";
import { ISLAND_COLUMNS } from "../../../shared/constants.ts";
import { drawnTerrain, PICTURE_OFFSET, spotInPicture as at } from "./drawn_terrain.ts";
import { Land } from "./mod.ts";

const terrain = drawnTerrain([
  "....................",
  "..Tt....###.....999.",
  "..tt....#.#.....999.",
  "........###.....999.",
  "....................",
  ".~~~.....333...55555",
  ".~~~.....333...50005",
  "...............55555",
]);
const tree = terrain.plant((PICTURE_OFFSET + 1) * ISLAND_COLUMNS + PICTURE_OFFSET + 2);
const isOpen = (land, { x, z }) => land.isOpen(x, z);

Deno.test("water, walls, trunks and all that is off the island are closed", () => {
  const land = new Land(terrain);
  assert.ok(isOpen(land, at(0, 0)));
  for (const spot of [at(1, 5), at(8, 1), at(3, 2)]) assert.ok(!isOpen(land, spot));
  for (const x of [-1, 1024, 1040.25, NaN, Infinity]) assert.ok(!land.isOpen(x, at(0, 0).z));
});

Deno.test("a felled tree stops blocking in its own world only, until it stands again", () => {
  const land = new Land(terrain);
  const footprint = [at(2, 1), at(3, 1), at(2, 2), at(3, 2)];
  land.setStanding(tree, false);
  assert.ok(footprint.every((spot) => isOpen(land, spot)));
  assert.ok(!isOpen(new Land(terrain), footprint[0]));
  land.setStanding(tree, true);
  assert.ok(footprint.every((spot) => !isOpen(land, spot)));
});

Deno.test("the nearest open point has a way from the village and back", () => {
  const land = new Land(terrain);
  const nearest = ({ x, z }) => land.nearestOpen(x, z);
  assert.deepEqual(nearest({ x: 16.1, z: 16.4 }), { x: 16.1, z: 16.4 });
  assert.deepEqual(nearest(at(10, 5)), at(10, 5), "a ledge that can be jumped");
  assert.deepEqual(nearest(at(9, 2)), at(9, 0), "a walled yard");
  assert.deepEqual(nearest(at(16, 2)), at(15, 2), "a cliff top");
  assert.deepEqual(nearest(at(17, 6)), at(17, 4), "a pit");
  assert.deepEqual(nearest({ x: -50, z: -50 }), at(0, 0));
  assert.deepEqual(nearest({ x: NaN, z: 3 }), terrain.layout.spawn);
});

Deno.test("walls and cliffs hide, both ways; trunks, water and low ledges do not", () => {
  const land = new Land(terrain);
  const lines = [
    ["a wall", at(6, 2), at(12, 2), false],
    ["a cliff", at(14, 2), at(19, 2), false],
    ["a trunk", at(0, 1), at(6, 2), true],
    ["water", at(0, 5), at(6, 6), true],
    ["a ledge between", at(7, 5), at(13, 5), true],
    ["from a ledge", at(11, 5), at(5, 5), true],
    ["from the brink of a cliff", at(16, 2), at(12, 2), true],
    ["no distance", at(0, 0), at(0, 0), true],
    ["off the island", at(0, 0), { x: NaN, z: 0 }, false],
  ];
  for (const [name, a, b, expected] of lines) {
    assert.equal(land.hasSight(a.x, a.z, b.x, b.z), expected, name);
    assert.equal(land.hasSight(b.x, b.z, a.x, a.z), expected, name);
  }
});

Deno.test("an island whose spawn is in the sea is refused by name", () => {
  const flooded = { ...terrain, layout: { ...terrain.layout, spawn: at(1, 5) } };
  assert.throws(() => new Land(flooded), /spawn of forest with seed 0 is not open/);
});
