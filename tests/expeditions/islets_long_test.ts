import assert from "node:assert/strict";
import { assertWalkable } from "./walkable.ts";

Deno.test("over 1000 seeds, every encounter and every boss can be walked to", () => {
  const biomes = Array.from(
    { length: 1000 },
    (_, at) => assertWalkable(Math.imul(at, 0x9e3779b1) >>> 0),
  );
  assert.equal(new Set(biomes).size, 3);
});
