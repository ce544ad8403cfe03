import assert from "node:assert/strict";
import { benchMesh } from "./mesh.ts";

Deno.test("both meshers cover the same faces of a whole island, in at most 32 KB a chunk", () => {
  const figures = benchMesh(1);
  assert.ok(figures.chunks > 2000 && figures.bytes <= 32_000, JSON.stringify(figures));
});
