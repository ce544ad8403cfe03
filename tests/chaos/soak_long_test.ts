import assert from "node:assert/strict";
import { runTask } from "./task.ts";

Deno.test("bots that come and go leave no entity, seat, lease or socket behind", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const report = await runTask(["soak", "--bots", "20", "--seconds", "10"]);
  assert.deepEqual(report.leaked, { entities: 0, seats: 0, leases: 0, sockets: 0 });
  assert.deepEqual([report.problems, report.code], [[], 0]);
});
