import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { temporaryFolder } from "../support/embedded.ts";
import { findPostgres } from "../support/postgres.ts";
import { ROOT, runTask } from "./task.ts";

const EPOCH_CHECK = " && row.epoch === entry.epoch";

/** The packages are linked, since they are large and stay as they are. */
async function copyProject(copy) {
  for (const { name } of Deno.readDirSync(ROOT)) {
    if (name.startsWith(".") || name === "data") continue;
    const [from, to] = [join(ROOT, name), join(copy, name)];
    if (name === "node_modules") await Deno.symlink(from, to);
    else {await cp(from, to, {
        recursive: true,
        filter: (path) => !/node_modules$|dist.bin$/.test(path),
      });}
  }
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
