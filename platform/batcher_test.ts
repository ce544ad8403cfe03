import assert from "node:assert/strict";
import { until } from "../tests/support/wait.ts";
import { batched, BusyError } from "./batcher.ts";

/** A function that doubles numbers, whose batches end only when the test says so. */
function doubler(options = {}) {
  const batches = [];
  const double = batched((_handle, inputs) => {
    const { promise, resolve, reject } = Promise.withResolvers();
    batches.push({ inputs, finish: () => resolve(inputs.map((n) => 2 * n)), fail: reject });
    return promise;
  }, { maxBatch: 3, maxWaiting: 10, maxWaitMs: 60_000, ...options });
  const pool = {};
  return {
    call: (input, signal) => double(pool, input, signal),
    elsewhere: (input) => double({}, input),
    batch: (index) => until(() => batches[index], { everyMs: 1 }),
    inputs: () => batches.map(({ inputs }) => inputs),
  };
}

Deno.test("calls share batches, one at a time for each handle", async () => {
  const { call, elsewhere, batch, inputs } = doubler();
  const results = Promise.all([...[1, 2, 3, 4].map((n) => call(n)), elsewhere(9)]);
  (await batch(1)).finish();
  const late = call(5);
  assert.deepEqual(inputs(), [[1, 2, 3], [9]]);
  (await batch(0)).finish();
  (await batch(2)).finish();
  assert.deepEqual([await results, await late], [[2, 4, 6, 8, 18], 10]);
  assert.deepEqual(inputs()[2], [4, 5]);
});

Deno.test("equal keys go into separate batches, and hold nobody up", async () => {
  const { call, batch, inputs } = doubler({ keyOf: (n) => n % 10 });
  const results = Promise.all([1, 11, 21, 2].map((n) => call(n)));
  for (const index of [0, 1, 2]) (await batch(index)).finish();
  assert.deepEqual([await results, inputs()], [[2, 22, 42, 4], [[1, 2], [11], [21]]]);
});

Deno.test("a failed batch fails its own calls and no others", async () => {
  const { call, batch } = doubler({ maxBatch: 1 });
  const [first, second] = [call(1), call(2)];
  (await batch(0)).fail(new Error("away"));
  await assert.rejects(first, /away/);
  (await batch(1)).finish();
  assert.equal(await second, 4);
});

Deno.test("calls that are abandoned or over the limit do no work", async () => {
  const { call, batch, inputs } = doubler({ maxWaiting: 2 });
  const leaving = new AbortController();
  const started = call(1, leaving.signal);
  await batch(0);
  const [abandoned, kept] = [call(2, leaving.signal), call(3)];
  await assert.rejects(call(4), BusyError);
  leaving.abort();
  await assert.rejects(abandoned, BusyError);
  await assert.rejects(call(5, leaving.signal), BusyError);
  for (const index of [0, 1]) (await batch(index)).finish();
  assert.deepEqual([await started, await kept, inputs()], [2, 6, [[1], [3]]]);
});

Deno.test("a call waits only so long for a batch, but sees its own batch out", async () => {
  const { call, batch, inputs } = doubler({ maxWaitMs: 5 });
  const started = call(1);
  await batch(0);
  await assert.rejects(call(2), BusyError);
  (await batch(0)).finish();
  assert.deepEqual([await started, inputs()], [2, [[1]]]);
});
