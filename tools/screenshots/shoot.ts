import type { Browser } from "playwright-core";
import type { GameClient } from "../../client/net/mod.ts";
import { SETTINGS_KEY } from "../../client/settings.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { openPage, type TestPage } from "../../tests/support/browser.ts";
import type { Realm } from "../../tests/support/realm.ts";
import { createPlayer, enterExtra } from "./cast.ts";
import { installDarkroom } from "./darkroom.ts";
import type { Scene } from "./scenes.ts";

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  wide: { viewport: { width: 1600, height: 900 } },
  phone: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
  },
};

/** Takes the picture of a page that is ready for it. */
export type Shutter = (page: TestPage) => Promise<void>;

export async function shootScene(
  browser: Browser,
  realm: Realm,
  scene: Scene,
  shutter: Shutter,
): Promise<void> {
  const terrain = createTerrain(scene.zone, DEFAULT_SEEDS[scene.zone]);
  const [lead, ...others] = scene.cast(terrain);
  const { cookie } = await createPlayer(realm, scene.zone, lead);
  const page = await openPage(browser, SCREENS[scene.screen ?? "desktop"]);
  const extras: GameClient[] = [];
  try {
    await enterGame(page, realm, cookie);
    await moveCamera(page, scene.camera);
    for (const role of others) extras.push(await enterExtra(realm, scene.zone, role));
    await page.waitForFunction(() => darkroom.isLoaded());
    if (scene.bare) await hideWords(page);
    await waitOutArrival(page);
    await scene.act?.(page, extras, terrain);
    await page.evaluate(() => darkroom.expose());
    await shutter(page);
  } finally {
    for (const extra of extras) extra.stop();
    await page.context().close();
  }
}

export async function shootPage(
  browser: Browser,
  url: string,
  shutter: Shutter,
): Promise<void> {
  const page = await openPage(browser, SCREENS.desktop);
  await page.goto(url);
  await shutter(page);
  await page.context().close();
}

async function enterGame(page: TestPage, realm: Realm, cookie: string): Promise<void> {
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: realm.url }]);
  await page.addInitScript(installDarkroom);
  await page.addInitScript((key) => localStorage.setItem(key, '{"quality":"high"}'), SETTINGS_KEY);
  await page.goto(`${realm.url}/play`);
  await page.locator(".hud .player").waitFor();
}

async function moveCamera(page: TestPage, { right, down, wheel }: Scene["camera"]): Promise<void> {
  const { width, height } = page.viewportSize()!;
  await page.locator("canvas").first().dispatchEvent("wheel", { deltaY: wheel });
  if (right === 0 && down === 0) return;
  await page.mouse.move(width / 2, height / 2);
  await page.mouse.down();
  await page.mouse.move(width / 2 + right, height / 2 + down);
  await page.mouse.up();
}

async function hideWords(page: TestPage): Promise<void> {
  await page.locator(".hud, .world-labels").evaluateAll((layers) => {
    for (const layer of layers) layer.style.display = "none";
  });
}

/** Until the island's name and the newcomers' sparkle have left the screen. */
function waitOutArrival(page: TestPage): Promise<void> {
  return page.waitForTimeout(4000);
}
