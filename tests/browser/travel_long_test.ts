import assert from "node:assert/strict";
import { GOALS, VILLAGER_ROLES, ZONES } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import { HEADING_X } from "../../shared/heading.ts";
import { distanceBetween, levelStart } from "../../shared/rules/mod.ts";
import { createTerrain, type Spot } from "../../shared/terrain/mod.ts";
import { browserTest } from "../support/browser.ts";
import type { Realm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { enterExtra } from "./extra.ts";
import { Player, startQuietRealm } from "./player.ts";

const TWO_SMALL_CHANNELS = [
  ...["--capacity", "2", "--min-channels", "forest=2,desert=0,ice=0"],
  ...["--max-channels", "forest=2"],
];

/** Once her channel has let her go, makes her a dying veteran whose goal lies in the desert. */
function strandAtLair({ database }: Realm, name: string, { x, z }: Spot) {
  const level = ZONES.desert.ferryLevel;
  const goal = GOALS.findIndex(({ deed }) => deed.kind === "kill" && deed.mob === "colossus");
  return until(async () => {
    const { count } = await database`
      update characters set level = ${level}, experience = ${levelStart(level)}, goal = ${goal},
        state = state || ${database.json({ position: { x, z }, hp: 1, timers: { potion: 999 } })}
      where channel_id is null and id = (select id from accounts where name = ${name})`;
    return count;
  });
}

browserTest("a player gets in, gets about, and gets back", async (browser, test) => {
  await using realm = await startQuietRealm(TWO_SMALL_CHANNELS);
  await using crowd = new AsyncDisposableStack();
  await using bia = await enterExtra(realm, "Bia");
  for (const name of ["Caio", "Davi", "Eva"]) crowd.use(await enterExtra(realm, name));
  const { layout } = createTerrain("forest", bia.game.place!.seed);
  const ana = await Player.open(browser, realm, "Ana");
  const { page } = ana;
  const drop = () => page.evaluate(() => conditions.dropConnection());

  await test.step("a full realm shows the place in the queue, and then lets her in", async () => {
    await ana.submitSignup();
    await page.getByText("You are number 1 in the queue").waitFor();
    await crowd.disposeAsync();
    await ana.arrival();
  });

  await test.step("a lost connection is shown, and mended with nothing to press", async () => {
    await page.route("**/api/join", (route) => route.abort());
    await drop();
    await page.getByText("The server does not answer.").waitFor();
    await page.getByText(/Trying again in \d s \(attempt (?!1\))\d+\)/).waitFor();
    await strandAtLair(realm, "Ana", layout.lair);
    await page.unroute("**/api/join");
    await ana.arrival();
    await page.getByText("Trying again").waitFor({ state: "detached" });
  });

  await test.step("death says so, and one key returns her to the village", async () => {
    await ana.until(({ entities }) => entities.some(({ kind }) => kind === EntityKind.Mob));
    await page.keyboard.press("Digit1");
    await page.getByRole("alertdialog", { name: "You have fallen" }).waitFor();
    await ana.button("Return to the village").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Enter");
    await ana.until(({ self }) => self!.hp > 0 && distanceBetween(self!, layout.spawn) < 10);
  });

  await test.step("she switches channel from the list, and to a friend's by name", async () => {
    const friends = bia.game.place!.channel;
    const isIn = (wanted: (channel: number) => boolean) =>
      ana.until(({ place, status }) => wanted(place!.channel) && status.state === "playing");
    const switchFromList = async () => {
      const { place } = await ana.state();
      await page.keyboard.press("KeyP");
      await ana.button("Channels").click();
      await ana.button(/^(Switch|Join the queue)$/).click();
      await isIn((channel) => channel !== place!.channel);
    };
    const { self, bag } = await ana.state();
    await switchFromList();
    if ((await ana.state()).place!.channel === friends) await switchFromList();
    await page.keyboard.press("KeyP");
    await ana.window("People").getByRole("button", { name: /Bia/ }).click();
    await ana.button("Join").click();
    await ana.until(({ entities }) => entities.some(({ name }) => name === "Bia"));
    await ana.hears(`channel ${friends}.`);
    assert.ok(distanceBetween(await ana.self(), self!) < 1.5);
    assert.deepEqual((await ana.state()).bag, bag);
  });

  await test.step("standing, she looks towards the pointer", async () => {
    const self = await ana.rest();
    const spots = [-3, 3].map((east) => ({ x: self.x + east, z: self.z }));
    for (const spot of spots) {
      const { x, y } = (await ana.onScreen(spot))!;
      await page.mouse.move(x, y);
      await ana.until(({ self: now }) => HEADING_X[now!.heading] * (spot.x - self.x) > 2);
    }
  });

  await test.step("the ferry takes her to the desert, but not yet to the ice", async () => {
    await page.getByText(`Take the ferry to ${ZONES.desert.name.en}.`).waitFor();
    const { bag } = await ana.state();
    await until(async () => {
      const { self, target } = await ana.state();
      if (target) return VILLAGER_ROLES[target.species] === "ferryman";
      if (self!.vx === 0 && self!.vz === 0) await page.keyboard.press("KeyG");
    }, { everyMs: 300, timeoutMs: 120_000 });
    assert.ok(await ana.button(`From level ${ZONES.ice.ferryLevel}`).isDisabled());
    await ana.button("Set sail").click();
    await ana.until(({ place }) => place!.zone === "desert");
    await ana.arrival();
    await page.locator(".compass").getByText(ZONES.desert.name.en).waitFor({ state: "attached" });
    assert.deepEqual((await ana.state()).bag, bag);
    // The cooldown that she was stranded with has come through every change of channel.
    await page.locator(".slot-healthPotion .cooldown").getByText(/^\d{3}$/).waitFor();
  });

  await test.step("a page of the wrong version reloads itself once, then says so", async () => {
    let loads = 0;
    page.on("request", (request) => loads += Number(request.isNavigationRequest()));
    await page.route("**/api/join", (route) => route.continue({ postData: '{"version":0}' }));
    await Promise.all([page.waitForEvent("load"), drop()]);
    await page.getByRole("alert").getByText("different versions").waitFor();
    // The verdict is drawn after the choice to reload, so a second reload would have begun.
    await ana.nextFrame();
    assert.equal(loads, 1);
    await page.unroute("**/api/join");
  });

  await test.step("a player who was signed out is taken to the login", async () => {
    const cookies = await page.context().cookies();
    await page.getByRole("link", { name: "Try again" }).click();
    await ana.until(({ status }) => status.state === "playing");
    await page.context().clearCookies();
    await drop();
    await page.waitForURL("**/login");
    await page.context().addCookies(cookies);
  });

  await test.step("a browser without WebGL2 is told what to do", async () => {
    assert.deepEqual(ana.errors, []);
    await page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
    await page.goto(`${realm.url}/play`);
    await page.getByRole("alert").getByText("hardware acceleration").waitFor();
    assert.equal(await page.evaluate(() => conditions.sockets), 0);
  });
});
