import assert from "node:assert/strict";
import { TokenBucket } from "./token_bucket.ts";

Deno.test("an bucket gives a burst, then one use for each refill", () => {
  const bucket = new TokenBucket(2, 1000);
  const taken = [0, 0, 0, 999, 1000, 1000, 60_000, 60_000, 60_000].map((ms) => bucket.take(ms));
  assert.deepEqual(taken, [true, true, false, false, true, false, true, true, false]);
});
