import assert from "node:assert/strict";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { enterExtra } from "./extra.ts";
import { Island } from "./island.ts";
import { Player, startQuietRealm } from "./player.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const ESCAPE = "\u001b[31m";
const OVERRIDE = "\u202e";

/** Whether an element's last two letters are drawn from left to right. */
function endsForwards(element: Element) {
  const text = element.lastChild as Text;
  const [first, second] = [2, 1].map((back) => {
    const range = new Range();
    range.setStart(text, text.length - back);
    range.setEnd(text, text.length - back + 1);
    return range.getBoundingClientRect().left;
  });
  return first < second;
}

/** Clicks on ground behind something, turning the camera until some is in sight. */
async function clickBehindObstacle(player: Player, island: Island) {
  const from = await player.rest();
  const hidden = island.groundAround(from, 5, 16).filter((to) => island.blockedTiles(from, to) > 1);
  const goal = await until(async () => {
    const found = await player.findOnScreen(hidden);
    if (found) return found;
    await player.turnCamera();
    await player.rest();
  });
  await player.pressAt(goal.point);
  return goal;
}

browserTest("two players share the island", async (browser, test) => {
  await using realm = await startQuietRealm();
  const ana = await Player.signUp(browser, realm, "Ana");
  const bia = await Player.signUp(browser, realm, "Bia");
  const island = await Island.of(ana);
  const pairs = [[ana, bia], [bia, ana]];

  await test.step("with snapshots held back, a key moves nobody", async () => {
    const start = await ana.rest();
    const drawn = (await ana.onScreen(start))!;
    await ana.page.evaluate(() => conditions.holdMessages());
    await ana.page.keyboard.down("KeyA");
    await bia.sees(ana, (seen) => distanceBetween(seen, start) > 1.5);
    await ana.nextFrame();
    await ana.page.keyboard.up("KeyA");
    const [{ self }, still] = [await ana.state(), (await ana.onScreen(start))!];
    await ana.page.evaluate(() => conditions.releaseMessages());
    assert.equal(distanceBetween(self!, start), 0);
    // The camera follows the drawn body, so the ground would have slid under a predicted one.
    assert.ok(Math.hypot(still.x - drawn.x, still.y - drawn.y) < 3);
    await ana.rest();
    assert.ok(Math.abs((await ana.onScreen(start))!.x - drawn.x) > 15);
  });

  await test.step("each sees the other walk by keys", async () => {
    for (const [walker, watcher] of pairs) {
      const start = await watcher.sees(walker);
      await walker.walk("KeyD", 1.5);
      const end = await walker.rest();
      await watcher.sees(
        walker,
        (seen) => distanceBetween(seen, end) < 0.3 && distanceBetween(seen, start) > 1,
      );
    }
  });

  await test.step("each sees the other's name over her", async () => {
    for (const [one, other] of pairs) await one.findPlate(other.name);
  });

  await test.step("each sees the other walk round an obstacle by a click", async () => {
    for (const [walker, watcher] of pairs) {
      const goal = await clickBehindObstacle(walker, island);
      let trespassed = false;
      await watcher.sees(walker, (seen) => {
        trespassed ||= island.blocks(seen);
        return distanceBetween(seen, goal) < 1;
      });
      assert.ok(!trespassed);
    }
  });

  await test.step("markup, escapes and overrides in names and chat stay text", async () => {
    const { page } = ana;
    await using eva = await enterExtra(realm, "Eva", `<img src=x>${ESCAPE}${OVERRIDE}avE`);
    const shown = (place: string) => page.locator(place).getByText("<img src=x").first().waitFor();
    const [spot] = island.groundAround(await ana.self(), 3, 6);
    eva.send({ type: "moveTo", x: spot.x, z: spot.z });
    await ana.until(({ entities, self }) =>
      entities.some((it) => it.id === eva.game.selfId && distanceBetween(it, self!) < 8)
    );
    eva.send({ type: "say", scope: "nearby", to: "", text: MARKUP + ESCAPE + OVERRIDE + " hi" });
    await page.locator(".speech").getByText(MARKUP).waitFor({ state: "attached" });
    const line = page.getByRole("log").getByText(MARKUP);
    assert.equal(await line.textContent(), `${MARKUP}[31m hi`);
    assert.ok(await line.evaluate(endsForwards));
    eva.send({ type: "invite", name: "Ana" });
    await shown(".invitation");
    assert.ok(await page.locator(".invitation p").evaluate(endsForwards));
    // No request can name her by what is shown, so it is she who accepts.
    await eva.request({ type: "withdraw", kind: "party", name: "Ana" });
    await ana.say("/invite Eva");
    await until(() => eva.game.people.invitations.received.length > 0);
    await eva.request({ type: "answer", kind: "party", name: "Ana", accept: true });
    await shown(".party");
    await ana.findPlate("<img src=x");
    await ana.say("/who");
    await shown(".window");
    await page.keyboard.press("Escape");
    const refusal = page.getByRole("status").getByText("<img>");
    await ana.repeatUntil(refusal, () => ana.say(`/invite <img>${OVERRIDE}`));
    assert.equal(await page.locator("#game img").count(), 0);
    await ana.button("Leave party").click();
    await ana.button("Confirm").click();
    await page.locator(".party").waitFor({ state: "detached" });
  });

  await test.step("chat arrives in any script, and a name in it leads to a party", async () => {
    await ana.say("/c olá مرحبا 海");
    await bia.hears("olá مرحبا 海");
    await bia.page.getByRole("log").getByRole("button", { name: "Ana" }).click();
    await bia.button("Invite to party").click();
    await ana.button("Accept").click();
    await bia.page.keyboard.press("Escape");
    for (const [one, other] of pairs) {
      await one.page.getByRole("region", { name: "Party" }).getByText(other.name).waitFor();
    }
    await bia.say("/w ana just between us");
    await ana.hears("just between us");
    await ana.say("/r of course");
    await bia.hears("of course");
  });

  await test.step("who is online lists both, and one can ignore and report", async () => {
    await ana.say("/who");
    await ana.window("People").getByRole("searchbox").fill("BÍ");
    await ana.window("People").getByText(/^1 online with/).waitFor();
    await ana.window("People").getByRole("button", { name: /Bia/ }).click();
    await ana.button("Ignore").click();
    await ana.button("Stop ignoring").waitFor();
    await ana.button("Report").click();
    await ana.page.getByLabel("What happened?").fill("only a test");
    await ana.button("Send report").click();
    await ana.hears("was sent");
    await bia.say("/c unheard");
    await bia.hears("unheard");
    await ana.say("/unignore bia");
    await ana.hears("You no longer ignore");
    await bia.say("/c heard again");
    await ana.hears("heard again");
    assert.equal(await ana.page.getByRole("log").getByText("unheard").count(), 0);
  });

  await test.step("after a restart both come back by themselves, where they stood", async () => {
    const places = [await ana.rest(), await bia.rest()];
    await realm.stop();
    await ana.page.getByText(/Trying again in \d+ s/).waitFor();
    await realm.start();
    for (const [index, [player, other]] of pairs.entries()) {
      await player.arrival();
      assert.ok(distanceBetween(await player.self(), places[index]) < 0.3);
      await other.sees(player, (seen) => distanceBetween(seen, places[index]) < 0.3);
    }
  });

  // Last, because the first painted frame can stall a page for long enough to lose its connection.
  await test.step("the island is painted", async () => {
    assert.ok(await ana.page.evaluate(() => conditions.paintFrame()) > 300);
  });

  assert.deepEqual([...ana.errors, ...bia.errors], []);
});
