import assert from "node:assert/strict";
import { findPostgres } from "../support/postgres.ts";
import { runTask } from "./task.ts";

Deno.test("every kind of fault strikes, and nothing is lost or duplicated", {
  ignore: !findPostgres(),
}, async () => {
  const transport = ["--transport", Deno.build.os === "linux" ? "direct" : "ws"];
  const report = await runTask([
    "chaos",
    "--rounds",
    "1",
    "--seed",
    "1",
    "--bots",
    "5",
    ...transport,
  ]);
  assert.deepEqual(report.problems, []);
  assert.deepEqual([report.lost, report.duplicated, report.code], [0, 0, 0]);
  assert.equal(Object.values(report.byKind).filter((count) => count > 0).length, 16);
  assert.ok(
    report.acknowledged > 0 && report.forged > 0 && report.logins > 5 && report.transfers > 0,
  );
});
