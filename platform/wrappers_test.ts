import assert from "node:assert/strict";
import { join } from "node:path";
import { temporaryFolder } from "../tests/support/embedded.ts";
import { linesOf } from "./process.ts";

const PROGRAM = `
  import { watchWrappers } from "${import.meta.resolve("./wrappers.ts")}";
  const giveUp = setTimeout(() => {}, 60_000);
  await watchWrappers(() => (console.log("orphaned"), clearTimeout(giveUp)));
  console.log("running");`;

Deno.test("a program learns that its `deno task` was killed", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  await using folder = await temporaryFolder();
  const tasks = { serve: "deno run --allow-env=INIT_CWD serve.ts" };
  await Deno.writeTextFile(join(folder.path, "deno.json"), JSON.stringify({ tasks }));
  await Deno.writeTextFile(join(folder.path, "serve.ts"), PROGRAM);
  const task = new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "serve"],
    cwd: folder.path,
    stdout: "piped",
  }).spawn();
  const lines = linesOf(task.stdout);
  assert.equal((await lines.next()).value, "running");
  task.kill("SIGKILL");
  assert.deepEqual(await Array.fromAsync(lines), ["orphaned"]);
});
