import assert from "node:assert/strict";
import { servePreview } from "../../tools/build/mod.ts";
import { hasBrowser, launchBrowser, openPage } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { webDriverTest } from "../support/webdriver.ts";

const WIDTH = 400;
const VISIBLE_LEVELS = 12;
/** Rounding leaves up to 0.002. Lines along the ground's triangles make 0.015 or more. */
const MAX_STRAY_SHARE = 0.006;

/**
 * The share of a picture's pixels whose green is unlike any within a pixel of there in the reference.
 * Drivers may place an edge a little differently.
 */
function shareOfStrayPixels(picture: Uint8Array, reference: Uint8Array) {
  const offsets = [-WIDTH, 0, WIDTH].flatMap((row) => [row - 1, row, row + 1]);
  let strays = 0;
  for (let at = 1; at < picture.length; at += 4) {
    const near = offsets.map((offset) => reference[at + offset * 4] ?? reference[at]);
    const beyond = Math.max(Math.min(...near) - picture[at], picture[at] - Math.max(...near));
    if (beyond > VISIBLE_LEVELS) strays++;
  }
  return strays / (picture.length / 4);
}

async function drawInChromium(url: string) {
  await using browser = await launchBrowser();
  const page = await openPage(browser);
  await page.goto(`${url}?quality=high`);
  return await page.evaluate(() => landscapes());
}

let references;

webDriverTest("the drawing doesn't depend on the driver", async (driver, test, browser) => {
  await using preview = await servePreview("tests/render/drivers_page.ts");
  const open = async (quality: string) => {
    await driver.get(`${preview.url}?quality=${quality}`);
    const isLoaded = (quality) => globalThis.landscapes && rig.settings.quality === quality;
    await until(() => driver.executeScript(isLoaded, quality));
  };

  await test.step({
    name: "at high quality, Mesa draws what Chromium's SwiftShader does",
    ignore: !hasBrowser,
    async fn() {
      references ??= await drawInChromium(preview.url);
      await open("high");
      const pictures = await driver.executeScript(() => landscapes());
      for (const scene of Object.keys(references)) {
        const share = shareOfStrayPixels(
          Uint8Array.fromBase64(pictures[scene]),
          Uint8Array.fromBase64(references[scene]),
        );
        assert.ok(share < MAX_STRAY_SHARE, `${share} of the ${scene} differs`);
      }
    },
  });

  // Both browsers give their shaders to the same driver.
  if (browser !== "Firefox") return;
  await test.step("no shader does what GLSL leaves undefined", async () => {
    await open("low");
    assert.deepEqual(await driver.executeScript(() => undefinedScenes()), []);
  });
});
