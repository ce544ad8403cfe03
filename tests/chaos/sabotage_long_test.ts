/** The checkers can fail: each is run on a copy of the project with one condition cut out. */

import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join, relative } from "node:path";
import { ROOT } from "../../tools/check/sources.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { findPostgres } from "../support/postgres.ts";
import { runTask } from "./task.ts";

const EPOCH_CHECK = " && row.epoch === entry.epoch";
/** Without it, a claim fills the bag and leaves the parcel, which can be claimed again. */
const CLAIMED_ONCE = "  for (const [key, stack] of ready) next.ready.set(key, stack);\n";

/** Of dist/, only the pages: other tests are writing to the rest. */
const LEFT_OUT =
  /(^|\/)(\.\w+|node_modules)$|^(data|docs\/\w+\.md)$|^dist\/(?!static|manifest\.json$)/;

async function copyWithout(file, text) {
  const copy = await temporaryFolder();
  await cp(ROOT, copy.path, {
    recursive: true,
    filter: (path) => !LEFT_OUT.test(relative(ROOT, path)),
  });
  await Deno.symlink(join(ROOT, "node_modules"), join(copy.path, "node_modules"));
  const pieces = Deno.readTextFileSync(join(copy.path, file)).split(text);
  assert.equal(pieces.length, 2, `the condition has moved from ${file}`);
  Deno.writeTextFileSync(join(copy.path, file), pieces.join(""));
  return copy;
}

const needsPostgres = { ignore: !findPostgres() };

Deno.test("chaos finds a loss without the epoch check", needsPostgres, async () => {
  await using copy = await copyWithout("platform/characters/batch.ts", EPOCH_CHECK);
  const flags = ["--faults", "freeze-channel", "--rounds", "3", "--bots", "2"];
  const report = await runTask(["chaos", ...flags], copy.path);
  assert.ok(report.lost > 0, JSON.stringify(report));
  assert.equal(report.code, 1);
});

Deno.test("chaos and simulate find duplicates if a claim can repeat", needsPostgres, async () => {
  await using copy = await copyWithout("platform/characters/settle.ts", CLAIMED_ONCE);
  const chaos = await runTask([
    "chaos",
    "--faults",
    "lose-call-answer",
    "--rounds",
    "5",
    "--bots",
    "4",
  ], copy.path);
  assert.ok(chaos.duplicated > 0 && chaos.code === 1, JSON.stringify(chaos));
  const simulated = await runTask(["simulate", "--faults", "40", "--seed", "7"], copy.path);
  assert.ok(simulated.duplicated > 0 && simulated.code === 1, JSON.stringify(simulated));
  assert.equal(simulated.failures[0].seed, 7);
});
