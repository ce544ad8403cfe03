import assert from "node:assert/strict";
import { clearPlace } from "./camp_labels.ts";

const box = (x, y, width = 26, height = 14) => ({ x, y, width, height });

Deno.test("a camp's label stays in place, unless a sign or a label is there", () => {
  const wanted = box(100, 100);
  assert.deepEqual(clearPlace(wanted, [box(140, 100)]), wanted);
  assert.deepEqual(clearPlace(wanted, [box(140, 100, 60)]), box(100, 115));
  assert.deepEqual(clearPlace(wanted, [box(95, 104), box(95, 123)]), box(100, 85));
  assert.equal(clearPlace(wanted, [box(100, 100, 60, 40)]), undefined);
});
