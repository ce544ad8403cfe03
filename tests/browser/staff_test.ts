import assert from "node:assert/strict";
import { writeSetting } from "../../platform/realm/mod.ts";
import { Admin } from "../admin/cli.ts";
import { browserTest } from "../support/browser.ts";
import { enterExtra } from "./extra.ts";
import { Player, startQuietRealm } from "./player.ts";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true };

browserTest("a moderator keeps order", async (browser, test) => {
  await using realm = await startQuietRealm(["--min-channels", "forest=1,desert=0,ice=0"]);
  const admin = new Admin({ url: realm.databaseUrl });
  await writeSetting(realm.database, "motd", "Meet at the <b>forge</b>");
  await writeSetting(realm.database, "blocked-words", "toad");
  await using ana = await enterExtra(realm, "Ana");
  const heard = [];
  ana.game.subscribe((event) => heard.push(event));
  const [mara, rude] = await Promise.all([
    Player.signUp(browser, realm, "Mara", PHONE),
    Player.signUp(browser, realm, "Rude"),
  ]);
  await admin.text("accounts", "role", "Mara", "moderator");

  await test.step("the realm's message, its event and the moderator's badge show", async () => {
    await rude.page.keyboard.press("Enter");
    await rude.hears("Meet at the <b>forge</b>");
    await rude.page.keyboard.press("Escape");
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
    await rude.page.locator(".event-strip").getByText("experience ×2").waitFor();
    await rude.sees(mara, ({ role }) => role === "moderator");
    await mara.say("hello");
    await rude.page.locator(".chat-line .staff-badge").waitFor();
    await rude.say("/ban Ana 1d revenge");
    await rude.page.getByText("Only the staff can do that.").waitFor();
  });

  await test.step("on a phone, she handles a report from start to end", async () => {
    await rude.say("/w Ana you are a toad");
    await mara.until(() => heard.some(({ text }) => text === "you are a ****"));
    await ana.request({ type: "report", name: "Rude", reason: "Insults me" });

    const site = await mara.page.context().newPage();
    await site.goto(realm.url);
    await site.getByRole("link", { name: "Staff" }).tap();
    await site.getByRole("link", { name: "Report 1" }).tap();
    await site.locator(".evidence").getByText("you are a ****").waitFor();
    const mute = site.locator("details").filter({ hasText: "Mute and close" });
    await mute.locator("summary").tap();
    await mute.getByLabel("For how long").selectOption("6h");
    await mute.getByLabel("Reason").fill("No insults");
    assert.ok(await site.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await mute.getByRole("button", { name: "Mute and close" }).tap();
    await site.getByText("No report is waiting.").waitFor();
    await site.close();

    await rude.hears(/muted for 6 hours\. Reason: .No insults/);
    await mara.until(() =>
      heard.some(({ code, name }) => code === "reportClosed" && name === "Rude")
    );
    const { actions } = await admin.json("accounts", "history", "Rude");
    const done = actions.map(({ operator, action }) => `${operator}: ${action}`);
    assert.deepEqual(done, ["Mara: accounts mute", "Mara: reports close"]);
  });

  await test.step("in the game she goes unseen, renames him, and bans him", async () => {
    await mara.say("/unseen");
    await rude.until(({ entities }) => !entities.some(({ name }) => name === "Mara"));
    await mara.say("/rename Rude Polite");
    await rude.until(({ self }) => self?.name === "Polite");
    await rude.hears("your login, is now");
    await mara.say("/ban Polite griefing");
    await mara.page.getByText("say for how long").waitFor();
    await mara.page.getByLabel("Message").fill("/ban Polite 3d Griefing");
    await mara.page.keyboard.press("Enter");
    await rude.page.getByRole("alert").getByText(/banned for 3 days\. Reason: .Griefing/).waitFor();
  });

  assert.deepEqual([...mara.errors, ...rude.errors], []);
});
