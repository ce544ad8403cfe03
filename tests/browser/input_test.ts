import assert from "node:assert/strict";
import { NO_HEADING } from "../../shared/heading.ts";
import { decodeClientMessage } from "../../shared/protocol/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { browserTest } from "../support/browser.ts";
import { sleep, until } from "../support/wait.ts";
import { Island } from "./island.ts";
import { Player, startQuietRealm } from "./player.ts";

/** Longer than the channel waits for an acknowledgement, and the client for a message. */
const HIDDEN_MS = 11_500;

/** Nothing for what a page sends unasked. */
function describe(bytes: number[]) {
  const message = decodeClientMessage(Uint8Array.from(bytes));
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

  /** What the page has asked of the channel, but for pings and the input of standing still. */
  const requests = () =>
    page.evaluate(() => conditions.sent).then((sent) => sent.map(describe).filter(Boolean));
  const asksNothingDuring = async (act: () => Promise<unknown>) => {
    await ana.rest();
    const before = (await requests()).length;
    await act();
    await ana.nextFrame();
    assert.deepEqual((await requests()).slice(before), []);
  };

  await test.step("losing the focus stops a held key", async () => {
    await keyboard.down("KeyA");
    await ana.until(({ self }) => self!.vx !== 0 || self!.vz !== 0);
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
    const { self: start, yaw } = await ana.state();
    await device.send("Input.dispatchKeyEvent", { type: "keyDown", ...z });
    await ana.until(({ self }) =>
      (self!.x - start!.x) * Math.sin(yaw) + (self!.z - start!.z) * Math.cos(yaw) > 1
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
    await ana.walk("ArrowDown", 1);
  });

  await test.step("a click on a window doesn't reach the ground under it", async () => {
    const ground = (await ana.findOnScreen(island.groundAround(await ana.rest(), 2, 5)))!;
    await keyboard.press("KeyH");
    await ana.window("Help").waitFor();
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
    await keyboard.down("KeyD");
    await ana.until(({ self }) => self!.vx !== 0 || self!.vz !== 0);
    await page.evaluate(() => conditions.setHidden(true));
    await ana.until(({ self }) => self!.vx === 0 && self!.vz === 0);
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
    assert.equal(await page.evaluate(() => conditions.sockets), 1);
    await keyboard.press("Escape");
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
    await keyboard.press("KeyI", { delay: 300 });
    assert.equal((await requests()).at(-1), "move");
  });

  await test.step("a lost connection is shown, and mended with nothing to press", async () => {
    await page.route("**/api/join", (route) => route.abort());
    await page.evaluate(() => conditions.dropConnection());
    await page.getByText("O servidor não responde.").waitFor();
    await page.getByText("(tentativa 3)").waitFor();
    await page.unroute("**/api/join");
    await ana.arrival();
    await page.getByText(/tentativa/).waitFor({ state: "detached" });
  });

  await test.step("a queue shows the place in it", async () => {
    await page.route(
      "**/api/join",
      (route) => route.fulfill({ status: 202, json: { position: 7 } }),
    );
    await page.evaluate(() => conditions.dropConnection());
    await page.getByText("Você é o número 7 na fila.").waitFor();
    await page.unroute("**/api/join");
  });

  await test.step("a page of the wrong version reloads itself once, then says so", async () => {
    await ana.arrival();
    let loads = 0;
    page.on("load", () => loads++);
    await page.route("**/api/join", (route) => route.continue({ postData: '{"version":0}' }));
    await page.evaluate(() => conditions.dropConnection());
    await until(() => loads > 0);
    await page.getByRole("alert").getByText("versões diferentes").waitFor();
    await sleep(1000);
    assert.equal(loads, 1);
    await page.unroute("**/api/join");
  });

  await test.step("a player who was signed out is taken to the login", async () => {
    await page.getByRole("link", { name: "Tentar de novo" }).click();
    await ana.arrival();
    const cookies = await page.context().cookies();
    await page.context().clearCookies();
    await page.evaluate(() => conditions.dropConnection());
    await page.waitForURL("**/login");
    await page.context().addCookies(cookies);
  });

  await test.step("a browser without WebGL2 is told what to do", async () => {
    await page.addInitScript(() => HTMLCanvasElement.prototype.getContext = () => null);
    assert.deepEqual(ana.errors, []);
    await page.goto(`${realm.url}/play`);
    await page.getByRole("alert").getByText("aceleração de hardware").waitFor();
    assert.equal(await page.evaluate(() => conditions.sockets), 0);
  });
});
