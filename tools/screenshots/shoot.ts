import type { Browser } from "playwright-core";
import type { GameClient } from "../../client/net/mod.ts";
import { SETTINGS_KEY } from "../../client/settings.ts";
import { isServing, listChannels } from "../../platform/channels/mod.ts";
import { DAY_TICKS, growIsland } from "../../shared/rules/mod.ts";
import { openPage, type TestPage } from "../../tests/support/browser.ts";
import type { Realm } from "../../tests/support/realm.ts";
import { until } from "../../tests/support/wait.ts";
import { installClock, installFrameCapture } from "./frame_capture.ts";
import { createPlayer, joinHeadless } from "./players.ts";
import type { Scene } from "./scenes.ts";

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  wide: { viewport: { width: 1600, height: 900 } },
  wall: { viewport: { width: 1920, height: 1080 } },
  phone: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
  },
};

/** Takes the picture of a page that is ready for it. */
export type SavePicture = (page: TestPage) => Promise<void>;

export async function shootScene(
  browser: Browser,
  realm: Realm,
  scene: Scene,
  save: SavePicture,
): Promise<void> {
  await until(async () =>
    (await listChannels(realm.database)).some((row) => row.zone === scene.zone && isServing(row))
  );
  const terrain = growIsland(scene.zone);
  const [first, ...rest] = scene.players(terrain);
  const { cookie } = await createPlayer(realm, scene.zone, first);
  const page = await openPage(browser, SCREENS[scene.screen ?? "desktop"]);
  const others: GameClient[] = [];
  try {
    await page.addInitScript(installClock, Math.floor((scene.time ?? 0) * DAY_TICKS));
    await enterGame(page, realm, cookie);
    await scene.arrive?.(page);
    await moveCamera(page, scene.camera);
    for (const player of rest) others.push(await joinHeadless(realm, scene.zone, player));
    await page.waitForFunction(() => frameCapture.isLoaded());
    if (scene.bare) await hideWords(page);
    await waitOutArrival(page);
    await scene.act?.(page, others, terrain);
    await page.evaluate(() => frameCapture.capture());
    await save(page);
  } finally {
    for (const other of others) other.stop();
    await page.context().close();
  }
}

export async function shootPage(
  browser: Browser,
  url: string,
  save: SavePicture,
): Promise<void> {
  const page = await openPage(browser, SCREENS.desktop);
  await page.goto(url);
  await save(page);
  await page.context().close();
}

async function enterGame(page: TestPage, realm: Realm, cookie: string): Promise<void> {
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url: realm.url }]);
  await page.addInitScript(installFrameCapture);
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

/** Until the charts are full, and the bots have left the village. */
const HISTORY_SECONDS = 75;

/** The panoptico, as it looks on a wall. */
export async function shootPanoptico(
  browser: Browser,
  realm: Realm,
  save: SavePicture,
): Promise<void> {
  const headers = { authorization: `Bearer ${realm.panopticoToken}` };
  await until(async () => {
    const history = await (await fetch(`${realm.panopticoUrl}/api/history`, { headers })).json();
    return history.length >= HISTORY_SECONDS;
  }, { timeoutMs: 3 * HISTORY_SECONDS * 1000, everyMs: 1000 });
  const page = await openPage(browser, { ...SCREENS.wall, extraHTTPHeaders: headers });
  await page.goto(realm.panopticoUrl);
  const painted = page.locator('.map canvas[aria-busy="false"]');
  await painted.waitFor();
  await page.getByRole("button", { name: "All players" }).click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2000);
  await painted.waitFor();
  await save(page);
  await page.context().close();
}
