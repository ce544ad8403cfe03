import assert from "node:assert/strict";
import { runRealm } from "../../tools/simulate/realm/run.ts";

Deno.test("among faults on real SQL nothing is lost or duplicated, and a seed repeats", async () => {
  const run = await runRealm(1, { channels: 3, players: 8, faults: 400 });
  assert.deepEqual([run.lost, run.duplicated, run.problems], [0, 0, []]);
  for (const way of ["trade", "mail", "mail_returned", "market"]) {
    assert.ok(run.counts[`transfers by ${way}`] > 0, way);
  }
  const short = { channels: 2, players: 4, faults: 60 };
  assert.deepEqual(await runRealm(2, short), await runRealm(2, short));
});
