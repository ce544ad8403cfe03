import assert from "node:assert/strict";
import fc from "fast-check";
import { Bodies } from "./components.ts";
import { Grid } from "./grid.ts";

const coordinate = fc.oneof(
  fc.double({ min: 0, max: 40, noNaN: true }),
  fc.double({ min: 1000, max: 1024, noNaN: true }),
);

Deno.test("after any inserts, moves and removals, near finds just what a full scan does", () => {
  const change = fc.tuple(
    fc.constantFrom("insert", "update", "remove"),
    fc.integer({ min: 1, max: 30 }),
    coordinate,
    coordinate,
    fc.constantFrom(0, 0.7, 5, 12, 40),
  );
  const out = new Uint16Array(64);
  const property = fc.property(fc.array(change, { maxLength: 200, size: "max" }), (changes) => {
    const bodies = new Bodies();
    const grid = new Grid(bodies);
    const present = new Set();
    for (const [verb, id, x, z, radius] of changes) {
      bodies.x[id] = x;
      bodies.z[id] = z;
      grid[verb](id);
      if (verb === "insert") present.add(id);
      if (verb === "remove") present.delete(id);
      const expected = [...present].filter((other) =>
        (bodies.x[other] - x) ** 2 + (bodies.z[other] - z) ** 2 <= radius ** 2
      );
      const found = out.subarray(0, grid.near(x, z, radius, out));
      assert.deepEqual([...found].sort(), expected.sort());
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("near stops at a full list, or at its limit of visits", () => {
  const bodies = new Bodies();
  const grid = new Grid(bodies);
  for (let id = 1; id <= 100; id++) grid.insert(id);
  assert.equal(grid.near(0, 0, 1, new Uint16Array(8)), 8);
  assert.equal(grid.near(0, 0, 1, new Uint16Array(200), 20), 20);
  assert.equal(grid.near(0, 0, 1, new Uint16Array(200)), 100);
});
