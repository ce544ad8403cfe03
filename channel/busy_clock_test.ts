import assert from "node:assert/strict";
import process from "node:process";
import { openBusyClock } from "./busy_clock.ts";

const BURN = `
  import process from "node:process";
  while (process.threadCpuUsage().user + process.threadCpuUsage().system < 600_000);
  postMessage("done");`;

function threadMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

// These count processor time, which a loaded machine does not stretch.
Deno.test("the clock counts this thread's work, in steps far finer than a tick", () => {
  const clock = openBusyClock();
  const readings = [clock()];
  for (const end = threadMs() + 200; threadMs() < end;) readings.push(clock());
  assert.deepEqual(readings, readings.toSorted((a, b) => a - b));
  assert.ok(new Set(readings.map(Math.round)).size > 60);
  const countedMs = readings.at(-1) - readings[0];
  assert.ok(countedMs > 160 && countedMs < 260, `${countedMs} ms`);
});

Deno.test("the clock leaves out another thread's work", async () => {
  const clock = openBusyClock();
  const [clockStart, threadStart] = [clock(), threadMs()];
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(BURN)}`, { type: "module" });
  await new Promise((resolve) => worker.onmessage = resolve);
  worker.terminate();
  const extraMs = clock() - clockStart - (threadMs() - threadStart);
  assert.ok(extraMs < 50, `${extraMs} ms of the worker's 600`);
});
