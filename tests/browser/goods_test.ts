import assert from "node:assert/strict";
import { checkLedger } from "../../platform/characters/mod.ts";
import { stacksOf } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { layoutFaults } from "./layout_faults.ts";
import { Player, startQuietRealm } from "./player.ts";
import { stage, talk } from "./staging.ts";

const PICTURES = Deno.env.get("ILHA_TEST_PICTURES");
const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true };
const SCREENS = { mouse: ["1366x650", "821x561"], touch: ["320x568", "640x330", "768x1024"] };

const holds = (player, counts) =>
  player.until(({ bag }) =>
    Object.entries(counts).every(([key, count]) => (bag[key] ?? 0) === count)
  );
const button = (player, name) =>
  player.page.getByRole("dialog").getByRole("button", { name }).first();
/** By key, because a press that follows another at once would be half of a double click. */
const choose = (player, name) => button(player, name).press("Enter");
const field = (player, name) =>
  player.page.getByRole("dialog").getByLabel(name, { exact: true }).first();

/** Measures the open window on the tightest screens, and puts the page back as it was. */
async function assertFits(player, scene) {
  const { page } = player;
  const before = page.viewportSize();
  await page.locator(".world").evaluate(({ style }) => style.width = style.height = "64px");
  const faults = [];
  for (const [pointerType, screens] of Object.entries(SCREENS)) {
    await player.switchTo(pointerType);
    for (const screen of screens) {
      const [width, height] = screen.split("x").map(Number);
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(layoutFaults)).map((it) => `${scene} ${screen}: ${it}`));
      if (PICTURES) await page.screenshot({ path: `${PICTURES}/${scene} ${screen}.png` });
    }
  }
  await page.setViewportSize(before);
  await player.switchTo(player.touch ? "touch" : "mouse");
  await page.locator(".world").evaluate(({ style }) => style.width = style.height = "");
  assert.deepEqual(faults, []);
}

browserTest("two players trade, use the market and the mail, and bank", async (browser, test) => {
  await using realm = await startQuietRealm();
  const [ana, bea] = await Promise.all([
    Player.signUp(browser, realm, "Ana"),
    Player.signUp(browser, realm, "Bea", PHONE),
  ]);
  const blade = { item: "jade_blade", refine: 3, count: 1 };
  await Promise.all([
    stage(realm, ana, {
      beside: "banker",
      level: 5,
      gifts: [blade, ...stacksOf({ jade: 30, timber: 99, pelt: 4 })],
    }),
    stage(realm, bea, { beside: "banker", level: 5, gifts: stacksOf({ coin: 2000 }) }),
  ]);

  await test.step("face to face, by mouse and by touch", async () => {
    await ana.say("/trade bea");
    await bea.press(bea.button("Accept"));
    await ana.press(button(ana, /Jade Blade \+3/));
    assert.ok(await field(ana, "Jade Blade +3").evaluate((it) => it === document.activeElement));
    await bea.press(button(bea, /Coins/));
    const offered = ana.page.getByRole("region", { name: "You get" });
    const offer = async (coins) => {
      await field(bea, "Coins").fill(coins);
      await offered.getByText(coins, { exact: true }).waitFor();
    };
    await offer("50");
    await button(bea, "Lock offer").click({ trial: true });
    // An amount is put back before the change to it has been answered.
    await bea.page.evaluate(() => conditions.holdMessages());
    await offer("1,000");
    await offer("50");
    await bea.page.evaluate(() => conditions.releaseMessages());
    await offered.getByText("was 1,000").waitFor();
    await ana.press(button(ana, "Lock offer"));
    await holds(ana, { "jade_blade+3": 0 });
    await ana.page.keyboard.press("KeyB");
    await ana.page.getByText("Finish or close the trade first.").waitFor();
    await field(bea, "Coins").fill("500");
    await ana.page.getByText("An offer changed").waitFor();
    await holds(ana, { "jade_blade+3": 1 });
    await assertFits(ana, "trade");
    for (const player of [ana, bea]) await player.press(button(player, "Lock offer"));
    await ana.page.getByText("Both are locked").waitFor();
    await assertFits(bea, "trade locked");
    for (const player of [ana, bea]) await choose(player, "Confirm trade");
    await holds(ana, { "jade_blade+3": 0, coin: 500 });
    await holds(bea, { "jade_blade+3": 1, coin: 1500 });
    await ana.page.getByRole("dialog").waitFor({ state: "detached" });
  });

  await test.step("one sells to the other while offline, and finds the coins later", async () => {
    await ana.page.keyboard.press("KeyT");
    await choose(ana, /^Sell$/);
    await choose(ana, /Jade/);
    await field(ana, "Price each").fill("40");
    await field(ana, "Amount").fill("12");
    await button(ana, "Offer to sell 12").dblclick();
    await holds(ana, { jade: 18 });
    await choose(ana, "Your orders");
    await ana.page.getByText("12 of 12 left").waitFor();
    await assertFits(ana, "orders");
    await ana.page.goto(`${realm.url}/market`);

    await bea.press(bea.button("Menu"));
    await choose(bea, "Market");
    await field(bea, "Search").fill("jad");
    await bea.press(button(bea, /^Jade 40/));
    await field(bea, "Amount").fill("10");
    await bea.press(button(bea, "Buy 10"));
    await holds(bea, { jade: 10, coin: 1100 });
    await bea.page.getByRole("img", { name: "Past prices: 40" }).waitFor();
    await assertFits(bea, "market");

    await ana.page.getByRole("link", { name: "Jade", exact: true }).click();
    await ana.page.getByRole("img", { name: /Past prices.*40/ }).waitFor();
    await ana.page.goto(`${realm.url}/play`);
    await ana.arrival();
    await ana.hears("From the market: 380 coins");
    await holds(ana, { jade: 18, coin: 880 });
  });

  await test.step("a letter, and the bank", async () => {
    await ana.page.keyboard.press("KeyL");
    await choose(ana, "Write");
    await field(ana, "To").fill("bea");
    await field(ana, "Note").fill("<i>Thanks!</i>");
    await choose(ana, /Pelt/);
    for (const tab of ["Letters", "Write"]) await choose(ana, tab);
    await assertFits(ana, "writing");
    await choose(ana, /^Send$/);
    await bea.page.keyboard.press("Escape");
    await bea.page.keyboard.press("KeyL");
    await bea.press(button(bea, /<i>Thanks!<\/i>/));
    await assertFits(bea, "letter");
    await choose(bea, "Take");
    await holds(bea, { pelt: 1 });

    await ana.page.keyboard.press("Escape");
    await talk(ana);
    await choose(ana, /Timber/);
    await choose(ana, "Put in");
    await holds(ana, { timber: 0 });
    await ana.page.getByRole("group", { name: "In the bank" }).getByRole("button").press("Enter");
    await field(ana, "Amount").fill("9");
    await assertFits(ana, "bank");
    await choose(ana, "Take out");
    await holds(ana, { timber: 9 });
  });

  assert.deepEqual([ana.errors, bea.errors, (await checkLedger(realm.database)).imbalances], [
    [],
    [],
    [],
  ]);
});
