import assert from "node:assert/strict";
import { writeSetting } from "../../platform/realm/mod.ts";
import { Admin } from "../admin/cli.ts";
import { enterExtra } from "../browser/extra.ts";
import { createTestDatabase } from "../support/database.ts";
import { startDiscord } from "../support/discord.ts";
import { startRealm } from "../support/realm.ts";
import { startRelay } from "../support/relay.ts";
import { until } from "../support/wait.ts";
import { servingChannels } from "./crowd.ts";

Deno.test("a realm posts its reports, events and outages", async (test) => {
  await using discord = startDiscord();
  await using fresh = await createTestDatabase();
  using relay = startRelay(fresh.url);
  const admin = new Admin(fresh);
  await admin.refuses(/there is no webhook/, "realm", "test-webhook");
  await writeSetting(fresh.database, "webhook-url", discord.url);
  await writeSetting(fresh.database, "site-url", "https://realm.example");
  await using realm = await startRealm({ databaseUrl: relay.url, args: ["--no-panoptico"] });
  const posted = (pattern) => until(() => discord.lines().find((line) => pattern.test(line)));

  await test.step("a report names its subject, pings nobody, and hides the reporter", async () => {
    await using ana = await enterExtra(realm, "Ana");
    await using _bia = await enterExtra(realm, "Bia");
    await until(() => ana.game.realm);
    await ana.request({ type: "report", name: "Bia", reason: "`@everyone` **look**" });
    assert.equal(
      await posted(/^Report/),
      "Report 1, about `Bia`: `'@everyone' **look**` <https://realm.example/staff/reports/1>",
    );
    assert.ok(discord.messages.every(({ pingsEveryone }) => !pingsEveryone));
  });

  await test.step("an event, and the command's test", async () => {
    await admin.text(
      "events",
      "add",
      "Rush",
      "--from",
      "now",
      "--until",
      "tomorrow",
      "--xp-rate",
      "2",
    );
    await posted(/^`Rush` has begun/);
    await admin.text("realm", "test-webhook");
    await posted(/^The webhook of `Ilha` works/);
  });

  await test.step("a crash, and an outage of the database", async () => {
    const [channel] = await servingChannels(realm, 1);
    Deno.kill(channel.pid, "SIGKILL");
    await posted(new RegExp(`^Channel ${channel.id} \\(forest\\) went down`));
    relay.cut();
    await posted(/^The realm is down/);
    relay.restore();
    await posted(/^The realm is running again/);
  });

  assert.ok(!realm.log.join().includes("secret-token"));
});
