import assert from "node:assert/strict";
import { clearPlace } from "./camp_labels.ts";

Deno.test("a camp's label stays in place, unless a sign or a label is there", () => {
  const wanted = { x: 100, y: 100 };
  assert.deepEqual(clearPlace(wanted, [{ x: 140, y: 100 }]), wanted);
  assert.deepEqual(clearPlace(wanted, [wanted]), { x: 100, y: 115 });
  assert.deepEqual(clearPlace(wanted, [{ x: 95, y: 104 }, { x: 95, y: 123 }]), { x: 100, y: 85 });
});
