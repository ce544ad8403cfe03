import assert from "node:assert/strict";
import { Allowance } from "./allowance.ts";

Deno.test("an allowance gives a burst, then one use for each refill", () => {
  const allowance = new Allowance(2, 1000);
  const taken = [0, 0, 0, 999, 1000, 1000, 60_000, 60_000, 60_000].map((ms) => allowance.take(ms));
  assert.deepEqual(taken, [true, true, false, false, true, false, true, true, false]);
});
