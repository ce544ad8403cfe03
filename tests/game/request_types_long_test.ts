import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../tools/check/sources.ts";
import { temporaryFolder } from "../support/embedded.ts";

Deno.test("a message with no entry in the table fails the type check", async () => {
  await using folder = await temporaryFolder();
  const source = join(ROOT, "channel/requests.ts");
  const withoutRecall = readFileSync(source, "utf8").replace(/^ {2}recall: .*\n/m, "")
    .replace(/from "(\..*)"/g, (_, path) => `from "${new URL(path, pathToFileURL(source))}"`);
  const copy = join(folder.path, "requests.ts");
  writeFileSync(copy, withoutRecall);
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "--config", join(ROOT, "deno.json"), copy],
    env: { NO_COLOR: "1" },
  }).output();
  assert.equal(success, false);
  assert.match(new TextDecoder().decode(stderr), /Property 'recall' is missing/);
});
