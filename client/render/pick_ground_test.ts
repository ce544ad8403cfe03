import assert from "node:assert/strict";
import { Ray, Vector3 } from "three";
import { pickGround } from "./pick_ground.ts";

/** Flat at 5, with a pillar one column wide. */
const groundAt = (x, z) => x >= 20 && x < 20.5 && z >= 10 && z < 10.5 ? 9 : 5;

function pick(from, towards) {
  const origin = new Vector3(...from);
  const ray = new Ray(origin, new Vector3(...towards).sub(origin).normalize());
  const tiles = pickGround(ray, groundAt, 100);
  return tiles && ray.at(tiles, new Vector3()).toArray().map((part) => +part.toFixed(2));
}

Deno.test("a ray stops at the ground, on a pillar's top or at its side", () => {
  assert.deepEqual(pick([40, 20, 40], [31.3, 5, 22.7]), [31.3, 5, 22.7]);
  assert.deepEqual(pick([20.2, 20, 10.2], [20.2, 0, 10.2]), [20.2, 9, 10.2]);
  assert.deepEqual(pick([10, 7, 10.2], [30, 7, 10.2]), [20, 7, 10.2]);
  assert.deepEqual(pick([30, 7, 10.2], [10, 7, 10.2]), [20.5, 7, 10.2]);
});

Deno.test("a ray at the sky meets nothing", () => {
  assert.equal(pick([10, 7, 10], [30, 20, 10]), undefined);
});
