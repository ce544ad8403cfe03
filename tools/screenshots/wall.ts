import type { Browser } from "playwright-core";
import { openPage } from "../../tests/support/browser.ts";
import type { Realm } from "../../tests/support/realm.ts";
import { until } from "../../tests/support/wait.ts";
import type { Shutter } from "./shoot.ts";

const WALL = { viewport: { width: 1920, height: 1080 } };
/** Until the charts are full, and the bots have left the village. */
const HISTORY_SECONDS = 75;

/** The panoptico, as it looks on a wall. */
export async function shootWall(browser: Browser, realm: Realm, shutter: Shutter): Promise<void> {
  const headers = { authorization: `Bearer ${realm.panopticoToken}` };
  await until(async () => {
    const history = await (await fetch(`${realm.panopticoUrl}/api/history`, { headers })).json();
    return history.length >= HISTORY_SECONDS;
  }, { timeoutMs: 3 * HISTORY_SECONDS * 1000, everyMs: 1000 });
  const page = await openPage(browser, { ...WALL, extraHTTPHeaders: headers });
  await page.goto(realm.panopticoUrl);
  const painted = page.locator('.map canvas[aria-busy="false"]');
  await painted.waitFor();
  await page.getByRole("button", { name: "All players" }).click();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(2000);
  await painted.waitFor();
  await shutter(page);
  await page.context().close();
}
