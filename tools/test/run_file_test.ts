import assert from "node:assert/strict";
import { join } from "node:path";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { runFile } from "./run_file.ts";

const PASS = `Deno.test("a", () => {});`;
const CASES = {
  "passes, failures and skips": [
    `${PASS} Deno.test("b", () => { throw 1; }); Deno.test.ignore("c", () => {});`,
    [1, 1, 1],
  ],
  "a failed step as its test": [`Deno.test("a", async (t) => { await t.step("s", () => x); });`, [
    0,
    1,
    0,
  ]],
  "a file that does not load": [`import "./nowhere.ts"; ${PASS}`, [0, 1, 0]],
  "a process that dies": [`Deno.test("a", () => Deno.kill(Deno.pid, "SIGKILL"));`, [0, 1, 0]],
  "only the real summary": [`Deno.test("a", () => console.log("ok | 99 passed | 0 failed"));`, [
    1,
    0,
    0,
  ]],
};

for (const [name, [source, expected]] of Object.entries(CASES)) {
  Deno.test(`the runner counts ${name}`, async () => {
    await using folder = await temporaryFolder();
    const path = join(folder.path, "sample_test.ts");
    await Deno.writeTextFile(path, source);
    const { passed, failed, skipped } = await runFile(path, { env: {} });
    assert.deepEqual([passed, failed, skipped], expected);
  });
}
