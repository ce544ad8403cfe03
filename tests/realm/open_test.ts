/** Follows docs/operators/open.md, command by command. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../tools/check/sources.ts";
import { Admin } from "../admin/cli.ts";
import { PASSWORD, Visitor } from "../site/site.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

const PAGE = Deno.readTextFileSync(join(ROOT, "docs/operators/open.md"));

Deno.test("the page takes an owner to an invite-only realm with staff and an event", async () => {
  const [start, ...commands] = PAGE.match(/^deno task .*/gm)
    .map((line) => line.match(/"[^"]*"|\S+/g).slice(2).map((word) => word.replaceAll('"', "")));
  assert.deepEqual(start, ["start"]);
  assert.ok(commands.length <= 10);
  await using realm = await startRealm({ engine: "embedded" });
  const admin = new Admin({ folder: realm.dataFolder });
  let printed = "";
  for (const [task, ...args] of commands) {
    assert.equal(task, "admin");
    printed += await admin.text(...args);
  }

  const guest = new Visitor(realm.url);
  await until(async () => (await guest.get("/signup")).text.includes("by invitation"));
  assert.equal(JSON.parse((await guest.get("/api/status")).text).name, "Maré Alta");
  assert.match((await guest.get("/rules")).text, /Be kind/);
  assert.equal((await guest.signUp("Caio")).status, 403);
  const link = /Link: (\S+)/.exec(printed)[1];
  const invite = new URL(link, realm.url).searchParams.get("invite");
  assert.ok((await guest.get(link)).text.includes(invite));
  const form = { name: "Caio", password: PASSWORD, invite, rules: "on" };
  assert.equal((await guest.post("/signup", form)).status, 303);
  assert.equal((await guest.get("/staff")).status, 403);

  const moderator = new Visitor(realm.url);
  await moderator.logIn("Bruno", /Made Bruno\.\nPassword: (\S+)/.exec(printed)[1]);
  assert.match((await moderator.get("/staff")).text, /No report is waiting/);
  const [event] = await admin.json("events", "list");
  assert.match(`${event.from} ${event.until}`, /^Fri \S+ 00:00 Mon \S+ 00:00$/);
  assert.deepEqual([event.xpRate, event.weekly, event.timeZone], [2, true, "Europe/Lisbon"]);
});
