import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { Bot, botAccounts } from "../../tools/bots/mod.ts";
import { browserTest, openPage } from "../support/browser.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { checkHostileText } from "./hostile_text.ts";

/** The middle of the pixels that have the Tide's colour, if any have. */
function tideDot(page) {
  return page.locator(".map canvas").evaluate((canvas) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let [count, left, top] = [0, 0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== 0x4b || data[at + 1] !== 0xb8 || data[at + 2] !== 0xf0) continue;
      count++;
      left += at / 4 % width;
      top += Math.floor(at / 4 / width);
    }
    return count > 0 && { left: left / count, top: top / count };
  });
}

function countColours(page) {
  return page.locator(".map canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

browserTest("the panoptico of a running realm", async (browser, test) => {
  await using realm = await startRealm();
  const [account] = await botAccounts(realm.database, 1);
  await using bot = new Bot({ siteUrl: realm.url, ...account, idle: true });
  await until(() => bot.isPlaying && bot.client.game.self);
  const page = await openPage(browser, { viewport: { width: 800, height: 560 } });
  const [{ portraitUrl }] = await listChannels(realm.database);

  await test.step("without the token, neither it nor a channel gives anything", async () => {
    const urls = ["/", "/api/state", "/api/history", "/metrics"]
      .map((path) => realm.panopticoUrl + path);
    for (const url of [...urls, portraitUrl, `${portraitUrl}/anything`]) {
      // A player's session is sent too, as cookies ignore ports.
      const response = await fetch(url, { headers: { cookie: account.cookie } });
      assert.equal(response.status, 401, url);
      assert.doesNotMatch(await response.text(), /players|forest|Bot/);
    }
    const headers = { authorization: `Bearer ${realm.panopticoToken}` };
    await until(async () =>
      (await (await fetch(portraitUrl, { headers })).text()).includes(bot.name)
    );
  });

  await test.step("an operator signs in, and the island is painted with no picture", async () => {
    await page.goto(realm.panopticoUrl);
    await page.getByLabel("Token").fill(realm.panopticoToken);
    page.errors.length = 0;
    await page.keyboard.press("Enter");
    await page.locator('.map canvas[aria-busy="false"]').waitFor();
    assert.ok(await countColours(page) > 200);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name).join(" ")
    );
    assert.match(loaded, /\/shared\/terrain\.js/);
    assert.doesNotMatch(loaded, /\.(png|jpg|webp)/);
  });

  await test.step("the tiles tell of the realm", async () => {
    await page.locator(".channels tr", { hasText: /Greenhaven.*1 \/ \d+/ }).waitFor();
    await page.locator(".decisions li", { hasText: /open.*below its minimum/ }).waitFor();
    await page.locator(".economy tr", { hasText: "Training Blade" }).waitFor();
    await page.locator(".chart", { hasText: /Population\s*1\s*queued/ }).waitFor();
    assert.equal(await page.locator(".chart canvas").count(), 6);
  });

  await test.step("search finds the bot, the map pans, and the bot is seen to walk", async () => {
    await page.getByRole("searchbox").fill(bot.name.slice(0, 4).toUpperCase());
    await page.keyboard.press("Enter");
    await page.locator(".following", { hasText: bot.name }).waitFor();
    const box = await page.locator(".map canvas").boundingBox();
    const isAt = async (east, south) => {
      const dot = await tideDot(page);
      return Math.hypot(dot.left - box.width / 2 - east, dot.top - box.height / 2 - south) < 8;
    };
    await until(() => isAt(0, 0));

    // Taking hold of the map lets go of the bot.
    await page.mouse.move(box.x + 200, box.y + 200);
    await page.mouse.down();
    await page.mouse.move(box.x + 201, box.y + 200);
    await page.locator(".following").waitFor({ state: "detached" });
    await page.mouse.move(box.x + 300, box.y + 200);
    await page.mouse.up();
    await until(() => isAt(100, 0));

    const { self } = bot.client.game;
    const from = { x: self.x, z: self.z };
    bot.client.send({ type: "moveTo", x: from.x, z: from.z + 8 });
    const pixelsPerTile = 6;
    await until(async () =>
      self.z > from.z + 5 &&
      await isAt(100 + (self.x - from.x) * pixelsPerTile, (self.z - from.z) * pixelsPerTile)
    );
  });

  await test.step("another island's tab opens on the whole island", async () => {
    const view = () => page.locator(".map canvas").evaluate((canvas) => String(canvas.__zoom));
    const zoomedIn = await view();
    await page.locator(".zones button").nth(1).click();
    const opened = await until(async () => await view() !== zoomedIn && await view());
    await page.getByRole("button", { name: "Whole island" }).click();
    assert.equal(await view(), opened);
    await page.locator(".zones button").first().click();
  });

  await test.step("no text is under 12 px", async () => {
    const tiny = await page.locator(".wall *").evaluateAll((elements) =>
      elements.filter((element) =>
        element.textContent && parseFloat(getComputedStyle(element).fontSize) < 12
      ).map(({ outerHTML }) => outerHTML)
    );
    assert.deepEqual(tiny, []);
  });

  await checkHostileText(test, realm, page);

  await test.step("a killed channel is said to have been replaced", async () => {
    const [{ id, pid }] = await listChannels(realm.database);
    Deno.kill(pid, "SIGKILL");
    await page.locator(".alarms", { hasText: `#${id} was replaced by #` }).waitFor();
    await page.locator(".channels tr.silent", { hasText: "replaced by #" }).waitFor();
    assert.doesNotMatch(await page.locator(".alarms").innerText(), /Silent/);
  });
  assert.deepEqual(page.errors, []);
});
