import assert from "node:assert/strict";
import { RateLimiter } from "./rate_limit.ts";

Deno.test("a limit gives a burst, then one use for each refill, apart from other limits", () => {
  const [limiter, limit] = [new RateLimiter(), { burst: 2, refillMs: 1000 }];
  const times = [0, 0, 0, 999, 1000, 1000, 60_000, 60_000, 60_000];
  const taken = times.map((ms) => limiter.take(limit, ms));
  assert.deepEqual(taken, [true, true, false, false, true, false, true, true, false]);
  assert.ok(limiter.take({ ...limit }, 60_000));
});
