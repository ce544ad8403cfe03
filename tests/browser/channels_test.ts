import assert from "node:assert/strict";
import { findAccount } from "../../platform/accounts/mod.ts";
import { issueTicket } from "../../platform/channels/tickets.ts";
import { channelOf } from "../../platform/characters/mod.ts";
import { servingChannels } from "../realm/crowd.ts";
import { browserTest } from "../support/browser.ts";
import { addCharacter } from "../support/characters.ts";
import { until } from "../support/wait.ts";
import { enterExtra } from "./extra.ts";
import { Player, startQuietRealm } from "./player.ts";

const SMALL_CHANNELS = [
  ...["--capacity", "2", "--min-channels", "forest=2,desert=1,ice=0"],
  ...["--max-channels", "forest=2"],
];

browserTest("a player picks a channel, and stays on it", async (browser, test) => {
  await using realm = await startQuietRealm(SMALL_CHANNELS);
  const { database } = realm;
  const forest = await servingChannels(realm, 2);
  const [desert] = await servingChannels(realm, 1, "desert");
  // Left to itself, the site would send everybody to join Bia.
  await using bia = await enterExtra(realm, "Bia");
  const busy = bia.game.place!.channel;
  const quiet = forest.find(({ id }) => id !== busy)!;
  const ana = await Player.open(browser, realm, "Ana");
  const { page } = ana;
  const arrival = async () => {
    await ana.arrival();
    return (await ana.state()).place!.channel;
  };
  const pick = async (channel: number) => {
    await page.goto(realm.url);
    await page.getByRole("row", { name: `#${channel}` }).click();
  };
  /** Keeps her out until her channel has let her go, so that the site no longer knows where she was. */
  const whileAway = async (leave: () => Promise<unknown>) => {
    const { id } = (await findAccount(database, "Ana"))!;
    await page.route("**/api/join", (route) => route.abort());
    await leave();
    await page.getByText("The server does not answer.").waitFor();
    await until(async () => await channelOf(database, id) === undefined);
    await page.unroute("**/api/join");
  };
  const drop = () => page.evaluate(() => conditions.dropConnection());

  await test.step("a row of the directory leads a newcomer to its channel", async () => {
    await pick(quiet.id);
    await page.locator("main a[href^='/signup']").click();
    await ana.submitSignup();
    assert.equal(await arrival(), quiet.id);
    assert.equal(page.url(), `${realm.url}/play`);
  });

  await test.step("a lost connection and a reload both return her to it", async () => {
    for (const leave of [drop, () => page.reload()]) {
      await whileAway(leave);
      assert.equal(await arrival(), quiet.id);
    }
  });

  await test.step("after an upgrade the page loads again, once, and keeps the channel", async () => {
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/api/join", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, json: { ...await response.json(), build: "newer" } });
    });
    await Promise.all([page.waitForEvent("load"), drop()]);
    assert.deepEqual([await arrival(), loads], [quiet.id, 1]);
    await page.unroute("**/api/join");
  });

  await test.step("a full channel offers its queue, or any other", async () => {
    await issueTicket(database, await addCharacter(database, "Caio"), busy);
    await database`update tickets set expires_at = 'infinity' where channel_id = ${busy}`;
    await pick(busy);
    await page.getByText(`You are number 1 in the queue for channel ${busy}.`).waitFor();
    await ana.button("Take any channel").click();
    assert.equal(await arrival(), quiet.id);
  });

  await test.step("a channel on another island is explained", async () => {
    await pick(desert.id);
    await ana.hears(`That channel is on another island. You are on channel ${quiet.id} instead.`);
    assert.equal(await page.getByText("crashed").count(), 0);
  });

  await test.step("after a crash she is told what was lost", async () => {
    await database`delete from tickets`;
    Deno.kill(quiet.pid, "SIGKILL");
    await ana.hears("the last few seconds");
    assert.deepEqual(ana.errors, []);
  });
});
