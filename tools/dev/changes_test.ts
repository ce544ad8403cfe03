import assert from "node:assert/strict";
import { join } from "node:path";
import { temporaryFolder } from "../../tests/support/embedded.ts";
import { reactionTo, WATCHED, watchSource } from "./changes.ts";

Deno.test("the client needs a build, the servers a restart, and tests nothing", () => {
  for (const path of ["client/hud/bag.tsx", "client/hud/hud.css"]) {
    assert.equal(reactionTo(path), "build");
  }
  for (const path of ["shared/constants.ts", "client/net/game.ts", "web/routes/index.tsx"]) {
    assert.equal(reactionTo(path), "restart");
  }
  for (const path of ["web/app_test.ts", "web/.app.ts.swp", "web/app.ts~", "web/routes"]) {
    assert.equal(reactionTo(path), undefined);
  }
});

Deno.test("a burst of saves calls for its strongest remedy", async () => {
  await using root = await temporaryFolder();
  for (const folder of WATCHED) Deno.mkdirSync(join(root.path, folder));
  const stopping = new AbortController();
  const changes = watchSource(Deno.realPathSync(root.path), stopping.signal);
  for (const path of ["web/a.ts", "client/a.ts"]) Deno.writeTextFileSync(join(root.path, path), "");
  assert.equal((await changes.next()).value, "restart");
  Deno.writeTextFileSync(join(root.path, "client/a.ts"), "// changed");
  assert.equal((await changes.next()).value, "build");
  stopping.abort();
  assert.ok((await changes.next()).done);
});
