/** A game lasts as long as the session that opened it. */

import assert from "node:assert/strict";
import { PASSWORD as SITE_PASSWORD, Visitor } from "../site/site.ts";
import { browserTest } from "../support/browser.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { Player } from "./player.ts";

browserTest("a game ends with its session, and the page says why", async (browser, test) => {
  await using realm = await startRealm({ args: ["--no-panoptico"] });
  const ana = await Player.signUp(browser, realm, "Ana");
  const { page } = ana;
  const tab = await page.context().newPage();
  const inWorld = async () =>
    (await realm.database`select from characters where channel_id is not null`).length;

  await test.step("another account logs in, in another tab", async () => {
    await new Visitor(realm.url).signUp("Bia");
    await tab.goto(`${realm.url}/login?next=/account`);
    await tab.fill("#name", "Bia");
    await tab.fill("#password", SITE_PASSWORD);
    await tab.keyboard.press("Enter");
    await page.getByText("because of a new login").waitFor();
    await until(async () => await inWorld() === 0);
  });

  await test.step("another tab logs out", async () => {
    await page.getByRole("link", { name: "Continue as Bia" }).click();
    await ana.arrival();
    await tab.getByRole("button", { name: "Log out" }).click();
    await page.getByText("Your session ended, so you left the game").waitFor();
    assert.equal(new URL(page.url()).pathname, "/login");
    await until(async () => await inWorld() === 0);
  });
});
