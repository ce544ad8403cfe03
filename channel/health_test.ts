import assert from "node:assert/strict";
import { HealthMeter } from "./health.ts";
import { TICK_BUDGET_MS } from "./loop.ts";

function after(meter, ticks, sample) {
  for (let tick = 0; tick < ticks; tick++) {
    meter.record({ busyMs: 1, lateMs: 0, sentBytes: 0, players: 0, ...sample });
  }
  return meter.read();
}

Deno.test("a channel stops admitting at 75% of its budget, and resumes under 60%", () => {
  const meter = new HealthMeter();
  const admitting = [0.7, 0.76, 0.7, 0.61, 0.59, 0.7].map((share) =>
    after(meter, 300, { busyMs: share * TICK_BUDGET_MS }).admitting
  );
  assert.deepEqual(admitting, [true, false, false, false, true, true]);
});

Deno.test("three slow ticks in 300 are no ill health, four are, and they are forgotten", () => {
  const meter = new HealthMeter();
  after(meter, 300, {});
  assert.equal(after(meter, 3, { busyMs: 90 }).tickP99Ms, 1);
  assert.equal(after(meter, 1, { busyMs: 90 }).tickP99Ms, 90);
  assert.equal(after(meter, 300, {}).tickP99Ms, 1);
});

Deno.test("the slow ticks of a rush don't stop admission, and three seconds of them do", () => {
  const meter = new HealthMeter();
  after(meter, 300, { busyMs: 15 });
  assert.ok(after(meter, 20, { busyMs: 45 }).admitting);
  assert.ok(!after(meter, 90, { busyMs: 26 }).admitting);
});

Deno.test("late ticks show in the figures, but turn nobody away", () => {
  const health = after(new HealthMeter(), 300, { lateMs: 80, sentBytes: 400, players: 4 });
  assert.deepEqual(health, {
    admitting: true,
    tickP50Ms: 80,
    tickP99Ms: 80,
    bytesPerPlayerSecond: 3000,
  });
});
