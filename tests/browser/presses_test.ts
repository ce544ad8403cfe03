import assert from "node:assert/strict";
import { decodeClientMessage } from "../../shared/protocol/mod.ts";
import { stacksOf } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { Player, startQuietRealm } from "./player.ts";
import { stage, talk } from "./staging.ts";

const GAPS_MS = [150, 400];
const DELIBERATE_GAP_MS = 520;

const GIFTS = stacksOf({
  ...{ coin: 90_000, timber: 400, copper: 400, jade: 3, sunsteel: 400, palmwood: 400 },
  ...{ pelt: 400, copper_helm: 1 },
});

browserTest("one gesture acts once", async (browser, test) => {
  await using realm = await startQuietRealm(["--min-channels", "desert=1,ice=0"]);
  const ana = await Player.signUp(browser, realm, "Ana", { hasTouch: true });
  const { page } = ana;
  const { keyboard } = page;
  const device = await page.context().newCDPSession(page);
  const dialog = page.getByRole("dialog");
  const row = (name) => dialog.getByRole("button", { name });

  /** Each event states its time, so a busy machine can't turn a double click into two clicks. */
  async function pressTwice(control, { gapMs = 150, by = "mouse", button = "left", between } = {}) {
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    const at = { x: x + width / 2, y: y + height / 2 };
    // A key ends the gesture before this one.
    await keyboard.press("Shift");
    const startMs = Date.now();
    for (const clickCount of [1, 2]) {
      if (clickCount === 2) await between?.();
      const timestamp = (startMs + (clickCount - 1) * gapMs) / 1000;
      await new Promise((resolve) =>
        setTimeout(resolve, Math.max(0, timestamp * 1000 - Date.now()))
      );
      if (by === "touch") {
        const touchPoints = [{ x: at.x + clickCount * 4, y: at.y }];
        await device.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints,
          timestamp,
        });
        await device.send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp,
        });
        continue;
      }
      for (const type of ["mousePressed", "mouseReleased"]) {
        await device.send("Input.dispatchMouseEvent", {
          type,
          ...at,
          button,
          clickCount,
          timestamp,
        });
      }
    }
    await keyboard.press("Shift");
  }

  const answered = () =>
    dialog.locator("[aria-disabled=true]:enabled").first().waitFor({ state: "detached" });

  /** Asserts that the page sends these requests and no other, and waits for the answer. */
  async function sends(types, act) {
    const from = await page.evaluate(() => conditions.sent.length);
    await act();
    await answered();
    const sent = await page.evaluate((from) => conditions.sent.slice(from), from);
    assert.deepEqual(
      sent.map((bytes) => decodeClientMessage(Uint8Array.from(bytes)).type)
        .filter((type) => type !== "input" && type !== "ping"),
      types,
    );
  }

  async function pressesOnce(control, type) {
    for (const gapMs of GAPS_MS) await sends([type], () => pressTwice(control, { gapMs }));
    await sends([type], () => pressTwice(control, { by: "touch" }));
  }

  await ana.switchTo("mouse");
  await stage(realm, ana, { beside: "smith", zone: "desert", level: 20, gifts: GIFTS });

  await test.step("forging with the last jade leaves the list and the selection alone", async () => {
    await talk(ana);
    await row("Jade Blade").click();
    const rows = () => dialog.locator(".row-name").allTextContents();
    const before = await rows();
    await sends(["craft"], () => pressTwice(ana.button("Forge it")));
    await ana.until(({ bag }) => bag.jade_blade === 1 && !bag.jade);
    assert.deepEqual(await rows(), before);
    assert.match(await dialog.locator(".row[aria-pressed=true]").textContent(), /Jade Blade/);
    assert.ok(await ana.button("Forge it").isDisabled());
  });

  await test.step("a held Enter forges once, and the next Enter forges again", async () => {
    await row("Copper Staff").click();
    await ana.button("Forge it").focus();
    await sends(["craft"], async () => {
      await keyboard.down("Enter");
      await ana.until(({ bag }) => bag.copper_staff === 1);
      await keyboard.down("Enter");
      await keyboard.up("Enter");
    });
    await sends(["craft"], () => keyboard.press("Enter"));
    await keyboard.press("Escape");
  });

  const tradeWith = (delayMs) =>
    test.step(`with ${delayMs} ms of delay`, async (test) => {
      await page.evaluate((ms) => conditions.setDelay(ms), delayMs);

      await test.step("Forge it and Refine", async () => {
        if (delayMs > 0) await stage(realm, ana, { beside: "smith", zone: "desert" });
        await talk(ana);
        await row(delayMs > 0 ? "Copper Bow" : "Copper Blade").click();
        await pressesOnce(ana.button("Forge it"), "craft");
        await ana.button("Refine").click();
        await pressesOnce(ana.button(/^Refine to/), "refine");
        await ana.button("Refine to +4").waitFor();
      });

      await test.step("Buy and Sell", async () => {
        await stage(realm, ana, { beside: "merchant", zone: "desert" });
        await talk(ana);
        await pressesOnce(ana.button("Buy 1"), "buy");
        await ana.button("Sell").click();
        await row("Pelt").click();
        await dialog.getByLabel("Amount").fill("40");
        const { bag } = await ana.state();
        await pressesOnce(ana.button("Sell 40"), "sell");
        assert.equal((await ana.state()).bag.pelt, bag.pelt - 120);
      });

      await test.step("Equip, and Discard with its confirmation", async () => {
        await keyboard.press("KeyB");
        const helm = dialog.locator(".cells").getByRole("button", { name: "Copper Helm" });
        await sends(["equip"], () => pressTwice(helm));
        await sends(["unequip"], () => pressTwice(ana.button("Take off"), { gapMs: 400 }));
        await sends(["equip"], () => pressTwice(helm, { button: "right" }));
        await sends(["unequip"], () => pressTwice(ana.button("Take off"), { by: "touch" }));
        await row("Timber").click();
        for (const gapMs of GAPS_MS) {
          await sends([], () => pressTwice(ana.button("Discard"), { gapMs }));
          await ana.button("Cancel").waitFor();
          await sends(["discard"], () => pressTwice(ana.button("Discard"), { gapMs }));
          assert.equal(await ana.button("Cancel").count(), 0);
        }
        await keyboard.press("Escape");
      });
    });

  await tradeWith(0);

  await test.step("a refusal ends the wait for an answer, and another notice doesn't", async () => {
    await keyboard.press("KeyB");
    await row(/Potion/).first().click();
    const drink = () => sends(["useItem"], () => ana.button("Drink").press("Enter"));
    await drink();
    // Whether or not the first was needed, the second is refused.
    await drink();
    await page.getByText(/Not ready yet|You don't need that now/).waitFor();
    await keyboard.press("Escape");
    await talk(ana);
    await sends(["buy", "leaveGroup"], () =>
      realm.database.begin(async (sql) => {
        // The purchase can't commit, and so has no answer, until this transaction ends.
        await sql`lock table characters`;
        await ana.button("Buy 1").press("Enter");
        await page.getByLabel("Message").fill("/leave");
        await keyboard.press("Enter");
        await page.getByText("You are not in a party.").waitFor();
        assert.equal(await ana.button("Buy 1").getAttribute("aria-disabled"), "true");
      }));
    await keyboard.press("Escape");
  });

  await test.step("deliberate repeats all count, but not while an answer is awaited", async () => {
    await talk(ana);
    const buy = ana.button(/^Buy \d/);
    await pressTwice(ana.button("More"));
    await ana.button("Buy 3").waitFor();
    await page.evaluate(() => conditions.holdMessages());
    await sends(["buy"], async () => {
      await pressTwice(buy, { gapMs: DELIBERATE_GAP_MS });
      await page.evaluate(() => conditions.releaseMessages());
    });
    await sends(
      ["buy", "buy"],
      () => pressTwice(buy, { gapMs: DELIBERATE_GAP_MS, between: answered }),
    );
  });

  await test.step("the amount's field and its button always agree", async () => {
    await ana.button("Sell").click();
    await row("Copper Staff").click();
    const field = dialog.getByLabel("Amount");
    for (const [typed, count] of [["2", 2], ["25", 0], ["1x", 0], ["-1", 0], ["1", 1]]) {
      await field.selectText();
      await field.pressSequentially(typed);
      assert.equal(await field.inputValue(), typed);
      assert.equal(await ana.button(`Sell ${count}`).isEnabled(), count > 0);
      assert.equal(await dialog.getByRole("alert").isVisible(), count === 0);
    }
  });

  await test.step("the second click reaches nothing that the first uncovered", async () => {
    await sends([], () => pressTwice(ana.button("Close")));
    assert.equal(await dialog.count(), 0);
    await pressTwice(ana.button("Bag"), { by: "touch" });
    assert.ok(await ana.window("Bag").isVisible());
    await keyboard.press("Escape");
  });

  await tradeWith(300);

  await test.step("the ferry", async () => {
    await stage(realm, ana, { beside: "ferryman", zone: "desert" });
    await talk(ana);
    await sends(["ferry"], () => pressTwice(ana.button("Set sail").first()));
    await ana.until(({ place }) => place.zone === "forest");
  });

  assert.deepEqual(ana.errors, []);
});
