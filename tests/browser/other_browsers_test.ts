import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { SETTINGS_KEY } from "../../client/settings.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { until } from "../support/wait.ts";
import { webDriverTest } from "../support/webdriver.ts";
import { enterExtra } from "./extra.ts";
import { startQuietRealm } from "./player.ts";
import { WebDriverPlayer } from "./webdriver_player.ts";

/** WebDriver reports no errors, so the page keeps them. In Firefox, only `self` is the page's global. */
function recordErrors() {
  const errors = self.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  self.console.error = (...parts) => errors.push(parts.join(" "));
}

/**
 * On Apple's systems a pressed button takes no focus, which goes to a focusable ancestor or to nothing.
 * Here it goes even if the page cancels the press, so that nothing relies on that.
 */
function focusAsSafariDoes() {
  addEventListener("mousedown", (event) => {
    const button = event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    document.activeElement.blur();
    button.parentElement.closest("[tabindex]")?.focus();
  }, { capture: true });
}

/** WebDriver has no input method. Safari ends the composition before the keydown, and Firefox after. */
function endComposition(code, browser) {
  const send = (event) => document.activeElement.dispatchEvent(event);
  const bubbling = { bubbles: true, cancelable: true };
  const isComposing = browser === "Firefox";
  const key = isComposing ? "Process" : code;
  send(new CompositionEvent("compositionstart", bubbling));
  if (!isComposing) send(new CompositionEvent("compositionend", bubbling));
  send(new KeyboardEvent("keydown", { ...bubbling, key, code, keyCode: 229, isComposing }));
  if (isComposing) send(new CompositionEvent("compositionend", bubbling));
}

webDriverTest("a newcomer signs up, chats, walks and fights", async (driver, test, browser) => {
  await using realm = await startQuietRealm();
  await using bia = await enterExtra(realm, "Bia");
  const heard: string[] = [];
  bia.game.subscribe((it) => it.type === "chat" && heard.push(`${it.scope}: ${it.text}`));
  const biaHears = (line: string) => until(() => heard.includes(line), { what: line });
  const ana = new WebDriverPlayer(driver);
  const focusedValue = () => driver.executeScript(() => document.activeElement.value);

  await test.step("signs up, and arrives on the island", async () => {
    await driver.manage().window().setRect({ x: 0, y: 0, width: 800, height: 560 });
    await driver.get(`${realm.url}/signup`);
    const name = await ana.find("[name=name]");
    const settings = JSON.stringify({ quality: "lowest", motion: "reduced", volume: 0.01 });
    await driver.executeScript(
      (...entry) => localStorage.setItem(...entry),
      SETTINGS_KEY,
      settings,
    );
    await name.sendKeys("Ana");
    await (await ana.find("[name=password]")).sendKeys("a long walk on the beach", Key.RETURN);
    await ana.find("#game");
    await driver.executeScript(recordErrors);
    if (browser === "WebKit") await driver.executeScript(focusAsSafariDoes);
    await ana.find(".chat");
    await ana.until(({ entities }) => entities.some(({ name }) => name === "Bia"));
  });

  await test.step("chats by keyboard", async () => {
    await ana.type(Key.RETURN, "hello", Key.RETURN);
    await biaHears("nearby: hello");
    bia.send({ type: "say", scope: "nearby", to: "", text: "olá, 海" });
    await ana.find("[role=log]", "olá, 海");
  });

  await test.step("chooses an audience and sends, by mouse", async () => {
    await ana.type(Key.RETURN, "to ");
    await ana.click(".chat-tabs button", "All");
    await (await ana.find(".chat option", "Channel")).click();
    await ana.type("all");
    await ana.click(".chat [aria-label=Send]");
    await biaHears("channel: to all");
    await ana.find(".chat:not(.open)");
  });

  await test.step("types over a line that Send refused", async () => {
    await ana.type(Key.RETURN, "/nonsense");
    await ana.click(".chat [aria-label=Send]");
    await ana.type("/s mended", Key.RETURN);
    await biaHears("nearby: mended");
  });

  await test.step("leaves the chat by its button, Escape, a name or the world", async () => {
    for (
      const leave of [
        () => ana.click(".chat [aria-label=Close]"),
        () => ana.type(Key.ESCAPE),
        async () => {
          await ana.click(".chat-line button", "Bia");
          await ana.find(".window[aria-label=Bia]");
          await ana.find(".chat:not(.open)");
          await ana.type(Key.ESCAPE);
        },
        () => ana.drag({ x: 500, y: 200 }, { x: 510, y: 200 }),
      ]
    ) {
      await ana.type(Key.RETURN);
      await ana.find(".chat.open");
      await leave();
      await ana.find(".chat:not(.open)");
    }
  });

  await test.step("an input method's Escape and Enter leave a field as it is", async () => {
    const typeThroughComposition = async () => {
      await ana.type("b");
      for (const code of ["Escape", "Enter"]) {
        await driver.executeScript(endComposition, code, browser);
        await ana.type("m");
      }
      assert.equal(await focusedValue(), "bmm");
    };
    await ana.type(Key.RETURN);
    await typeThroughComposition();
    await ana.type(Key.ESCAPE, "p");
    await ana.click(".window input[type=search]");
    await typeThroughComposition();
    await ana.type(Key.ESCAPE);
    await until(async () => !await ana.has(".window"));
  });

  await test.step("walks by key", async () => {
    // She may have arrived facing a wall.
    const keys = [..."sdwa"];
    await ana.until(async ({ self: from }) => {
      keys.push(keys.shift());
      await ana.hold(keys[0], 500);
      return distanceBetween((await ana.state()).self, from) > 1;
    });
    await ana.until(({ self }) => self.vx === 0 && self.vz === 0);
  });

  await test.step("follows the guide to a fight, and wins it", async () => {
    await ana.type("g");
    await ana.find(".window[aria-label=Elder]");
    await ana.type(Key.ESCAPE);
    await ana.until(({ progress }) => progress.goal === 1);
    await ana.until(async ({ self, target, progress }) => {
      if (progress.goalProgress > 0) return true;
      if (self.flags & Flag.Dead) await ana.click("button", "Return to the village");
      else if (target?.kind === EntityKind.Mob) await ana.type("1");
      else if (self.action === Action.Idle && self.vx === 0 && self.vz === 0) await ana.type("g");
    });
  });

  assert.deepEqual(await driver.executeScript(() => self.errors), []);
});
