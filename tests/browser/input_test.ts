import assert from "node:assert/strict";
import { headingOf, NO_HEADING } from "../../shared/heading.ts";
import { type ClientMessage, decodeClientMessage } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { sleep, until } from "../support/wait.ts";
import { Island } from "./island.ts";
import { Player, startQuietRealm } from "./player.ts";

/** Longer than the channel waits for an acknowledgement, and the client for a message. */
const HIDDEN_MS = 11_500;

/** Nothing for what a page sends unasked. */
function describe(message: ClientMessage) {
  if (message.type === "ping" || message.type === "hello") return undefined;
  if (message.type !== "input") return message.type;
  return message.move !== NO_HEADING ? "move" : message.buttons !== 0 ? "jump" : undefined;
}

browserTest("input goes where the player means it", async (browser, test) => {
  await using realm = await startQuietRealm();
  const ana = await Player.signUp(browser, realm, "Ana");
  const { page } = ana;
  const { keyboard } = page;
  const island = await Island.of(ana);

  const sent = async () =>
    (await page.evaluate(() => conditions.sent))
      .map((bytes) => decodeClientMessage(Uint8Array.from(bytes)));
  /** What the page has asked of the channel, but for pings and the input of standing still. */
  const requests = async () => (await sent()).map(describe).filter(Boolean);
  const asksNothingDuring = async (act: () => Promise<unknown>) => {
    await ana.rest();
    const before = (await requests()).length;
    await act();
    await ana.nextFrame();
    assert.deepEqual((await requests()).slice(before), []);
  };

  /** Holds a key until the page asks to walk. How far she gets depends on what is in her way. */
  const setOff = async (key: string) => {
    const before = (await requests()).length;
    await keyboard.down(key);
    await until(async () => (await requests()).slice(before).includes("move"));
  };

  await test.step("losing the focus stops a held key", async () => {
    await setOff("KeyA");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    // Standing still is not enough: a wall would do that too.
    await asksNothingDuring(() => sleep(500));
    await keyboard.up("KeyA");
  });

  await test.step("on AZERTY, the key in the place of W walks forward", async () => {
    const device = await page.context().newCDPSession(page);
    const z = { code: "KeyW", key: "z", windowsVirtualKeyCode: 90 };
    const w = { code: "KeyZ", key: "w", windowsVirtualKeyCode: 87 };
    await asksNothingDuring(async () => {
      await device.send("Input.dispatchKeyEvent", { type: "keyDown", ...w });
      await sleep(300);
      await device.send("Input.dispatchKeyEvent", { type: "keyUp", ...w });
    });
    const { yaw } = await ana.state();
    const forward = headingOf(Math.sin(yaw), Math.cos(yaw));
    await device.send("Input.dispatchKeyEvent", { type: "keyDown", ...z });
    await until(async () =>
      (await sent()).some((it) => it.type === "input" && it.move === forward)
    );
    await device.send("Input.dispatchKeyEvent", { type: "keyUp", ...z });
  });

  await test.step("typing in the chat neither walks, jumps nor opens a window", async () => {
    await asksNothingDuring(async () => {
      await keyboard.press("Enter");
      await keyboard.type("wasd b1", { delay: 60 });
    });
    assert.equal(await page.getByRole("dialog").count(), 0);
    await keyboard.press("Enter");
    await ana.hears("wasd b1");
    await setOff("ArrowDown");
    await keyboard.up("ArrowDown");
  });

  await test.step("an input method's Escape leaves the chat open", async () => {
    const device = await page.context().newCDPSession(page);
    await asksNothingDuring(async () => {
      await keyboard.press("Enter");
      const compose = (text: string) =>
        device.send("Input.imeSetComposition", { text, selectionStart: 0, selectionEnd: 0 });
      await compose("うみ");
      await device.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "Escape" });
      await compose("");
      await device.send("Input.dispatchKeyEvent", {
        type: "rawKeyDown",
        code: "Escape",
        autoRepeat: true,
      });
      await keyboard.type("wasd");
      await compose("うみ");
      await keyboard.insertText("海");
    });
    await keyboard.press("Enter");
    await ana.hears("wasd海");
  });

  await test.step("a click on a window doesn't reach the ground under it", async () => {
    const ground = (await ana.findOnScreen(island.groundAround(await ana.rest(), 2, 5)))!;
    await keyboard.press("KeyH");
    await ana.window("Help").waitFor();
    const { x, y } = ground.point;
    assert.ok(await page.evaluate(`document.elementFromPoint(${x}, ${y}).closest(".window")`));
    await asksNothingDuring(() => ana.pressAt(ground.point));
    await keyboard.press("Escape");
    await ana.pressAt(ground.point);
    await ana.until(({ self }) => distanceBetween(self!, ground) < 1);
  });

  await test.step("a drag turns the camera and walks nowhere", async () => {
    const { yaw } = await ana.state();
    await asksNothingDuring(() => ana.drag({ x: 300, y: 250 }, { x: 360, y: 250 }));
    assert.notEqual((await ana.state()).yaw, yaw);
  });

  await test.step("a hidden tab stops, stays connected, and is current when it returns", async () => {
    const sockets = await page.evaluate(() => conditions.sockets);
    await setOff("KeyD");
    await page.evaluate(() => conditions.setHidden(true));
    await until(async () => !describe((await sent()).findLast(({ type }) => type === "input")!));
    const before = (await requests()).length;
    await keyboard.up("KeyD");
    // The server walks her to the elder while nothing is drawn.
    await keyboard.press("KeyG");
    await sleep(HIDDEN_MS);
    const { self } = await ana.until((state) => state.progress.goal === 1 && state);
    assert.deepEqual((await requests()).slice(before), ["target"]);
    await page.evaluate(() => conditions.setHidden(false));
    await ana.rest();
    assert.ok(Math.abs((await ana.onScreen(self!))!.x - page.viewportSize()!.width / 2) < 5);
    assert.equal(await page.evaluate(() => conditions.sockets), sockets);
    await keyboard.press("Escape");
  });

  await test.step("a refusal says why", async () => {
    const refusal = page.getByRole("status").getByText(/^That needs level \d+/);
    await ana.repeatUntil(refusal, () => keyboard.press("Digit3"));
  });

  await test.step("the performance figures are live", async () => {
    await keyboard.press("F3");
    const live = /Frames[1-9].*Ping\d+ ms.*KB\/s.*drawn[1-9]\d* \/ [1-9]\d*Draw calls[1-9]/;
    await page.getByLabel("Performance figures").filter({ hasText: live }).waitFor();
    await keyboard.press("F3");
  });

  await test.step("sound starts and stops with the mute key", async () => {
    const speakers = async () => (await page.evaluate(() => conditions.speakers)).join();
    assert.equal(await speakers(), "");
    for (const state of ["running", "suspended"]) {
      await keyboard.press("KeyN");
      await until(async () => await speakers() === state, { what: `the sound to be ${state}` });
    }
  });

  await test.step("nothing in the HUD moves while the system asks for less motion", async () => {
    const pointer = page.locator(".goal-pointer .picture");
    const motion = () => pointer.evaluate((it) => getComputedStyle(it).animationName);
    assert.equal(await motion(), "none");
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await until(async () => await motion() !== "none");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await until(() => page.evaluate(() => document.getAnimations().length === 0));
  });

  await test.step("the settings work by keyboard alone, and outlast a reload", async () => {
    await keyboard.press("Escape");
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await keyboard.press(key);
    await ana.window("Settings").waitFor();
    for (const key of ["Tab", "Tab", "Tab", "Enter"]) await keyboard.press(key);
    await ana.button(/^Walk forward/).waitFor();
    for (const key of ["Tab", "Enter", "KeyI"]) await keyboard.press(key);
    await ana.button("Walk forward I").waitFor();
    await ana.button("General").click();
    await ana.button("Português").click();
    await ana.window("Configurações").waitFor();

    await page.reload();
    await ana.arrival();
    await ana.button("Bolsa").waitFor();
    await asksNothingDuring(() => keyboard.press("KeyW", { delay: 300 }));
    await setOff("KeyI");
    await keyboard.up("KeyI");
  });

  assert.deepEqual(ana.errors, []);
});
