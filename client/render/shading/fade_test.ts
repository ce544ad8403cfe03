import assert from "node:assert/strict";
import { Ray, Vector3 } from "three";
import { fadedTiles } from "./fade.ts";

const focus = new Vector3(0, 1.5, 0), eye = new Vector3(0, 1.5, 20);

function fadedTowards(x, y, z) {
  return fadedTiles(new Ray(eye, new Vector3(x, y, z).sub(eye).normalize()), focus);
}

Deno.test("a click passes through what hides the player, but not through what is beside them", () => {
  assert.equal(fadedTowards(0, 1.5, 0), 18.9);
  assert.equal(fadedTowards(10, 1.5, 0), 8);
});

Deno.test("the foot of a tree that hides the player can still be clicked", () => {
  assert.ok(fadedTowards(0, 0.5, 5) < 15);
});
