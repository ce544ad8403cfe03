import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { temporaryFolder } from "../support/embedded.ts";
import { findProgram } from "../support/programs.ts";

const SCENARIO = fileURLToPath(new URL("full_disk.ts", import.meta.url));

/** Runs a script with a small disk at $1 that only it can see, and that goes when it ends. */
function withSmallDisk(script, ...args) {
  return new Deno.Command("unshare", {
    args: ["-rm", "sh", "-c", `mount -t tmpfs -o size=80m small "$1" && ${script}`, "sh", ...args],
  }).output();
}

const canMount = findProgram("unshare") && (await withSmallDisk("true", "/tmp")).success;

Deno.test("a full disk gives a clear error and harms nothing", {
  ignore: !canMount && !Deno.env.get("CI"),
}, async () => {
  await using disk = await temporaryFolder();
  const script = '"$2" test -A --no-check "$3" -- "$1" 2>&1';
  const { success, stdout, stderr } = await withSmallDisk(
    script,
    disk.path,
    Deno.execPath(),
    SCENARIO,
  );
  assert.ok(success, [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join(""));
});
