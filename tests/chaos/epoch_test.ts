import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join, relative } from "node:path";
import { ROOT } from "../../tools/check/sources.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { findPostgres } from "../support/postgres.ts";
import { runTask } from "./task.ts";

const EPOCH_CHECK = " && row.epoch === entry.epoch";

/** Of dist/, only the pages: other tests are writing to the rest. */
const LEFT_OUT = /(^|\/)(\.\w+|node_modules)$|^data$|^dist\/(?!static|manifest\.json$)/;

async function copyProject(copy) {
  await cp(ROOT, copy, { recursive: true, filter: (path) => !LEFT_OUT.test(relative(ROOT, path)) });
  await Deno.symlink(join(ROOT, "node_modules"), join(copy, "node_modules"));
}

Deno.test("chaos fails on a copy of the project without the epoch check", {
  ignore: !findPostgres(),
}, async () => {
  await using copy = await temporaryFolder();
  await copyProject(copy.path);
  const path = join(copy.path, "platform/characters/batch.ts");
  const pieces = Deno.readTextFileSync(path).split(EPOCH_CHECK);
  assert.equal(pieces.length, 2, "the epoch check has moved");
  Deno.writeTextFileSync(path, pieces.join(""));

  const flags = ["--faults", "freeze-channel", "--rounds", "3", "--bots", "4"];
  const report = await runTask(["chaos", ...flags], copy.path);
  assert.ok(report.lost > 0, JSON.stringify(report));
  assert.equal(report.code, 1);
});
