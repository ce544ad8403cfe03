import assert from "node:assert/strict";
import { makePatch, RIM_COLUMNS } from "./patch.ts";
import { unpackQuads } from "./quads.ts";
import { meshSurf } from "./surf.ts";

function surfOf(isDry) {
  const heightAt = (column, row) => isDry(column, row) ? 13 : 9;
  const heights = new Uint8Array(1024).map((_, at) => heightAt(at % 32, at >> 5));
  const patch = makePatch({ heights, surfaces: new Uint8Array(1024) }, heightAt, RIM_COLUMNS);
  return unpackQuads(meshSurf(patch, 12));
}

Deno.test("surf lies on the water beside a shore, and measures the way to it", () => {
  const surf = surfOf((column) => column < 10).filter(({ row }) => row === 7);
  assert.deepEqual(
    surf.map(({ column, corners }) => [column, corners.toString(16)]),
    [[10, "3030"], [11, "6363"], [12, "9696"], [13, "c9c9"], [14, "fcfc"]],
  );
});

Deno.test("a neighbouring chunk's shore sends surf over the border, and open sea has none", () => {
  assert.deepEqual(new Set(surfOf((_, row) => row < -3).map(({ row }) => row)), new Set([0, 1]));
  assert.deepEqual(surfOf(() => false), []);
});
