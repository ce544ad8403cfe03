/** Chromium for tests: headless, with WebGL2 in software, talking to nothing but our pages. */

import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { findChromium } from "./programs.ts";

/** A page, with every uncaught error and console error that it has had. */
export type TestPage = Page & { errors: string[] };

const EXECUTABLE = findChromium();
const ACTION_TIMEOUT_MS = 90_000;

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  // Only WebGL goes through the software graphics card, which is slow at everything else.
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--disable-accelerated-2d-canvas",
  "--mute-audio",
  "--no-first-run",
  "--no-proxy-server",
  "--disable-quic",
  "--disable-sync",
  "--disable-background-networking",
  "--disable-component-update",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** False on a machine with no Chromium, where tests that need one are skipped. */
export const hasBrowser: boolean = EXECUTABLE !== undefined;

/** `await using browser = await launchBrowser()`. */
export function launchBrowser(): Promise<Browser> {
  if (!EXECUTABLE) throw new Error("found no Chromium: install it, or set CHROMIUM_PATH");
  return chromium.launch({ executablePath: EXECUTABLE, args: FLAGS, timeout: ACTION_TIMEOUT_MS });
}

/** A page with cookies of its own. It is small, because every pixel is drawn by the processor. */
export async function openPage(
  browser: Browser,
  options: BrowserContextOptions = {},
): Promise<TestPage> {
  const viewport = { width: 640, height: 400 };
  const context = await browser.newContext({ viewport, locale: "en-US", ...options });
  context.setDefaultTimeout(ACTION_TIMEOUT_MS);
  const page = Object.assign(await context.newPage(), { errors: [] as string[] });
  page.on("pageerror", (error) => page.errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") page.errors.push(message.text());
  });
  return page;
}

/** A test with a browser of its own. */
export function browserTest(
  name: string,
  body: (browser: Browser, test: Deno.TestContext) => Promise<void>,
): void {
  Deno.test(name, { ignore: !hasBrowser }, async (test) => {
    await using browser = await launchBrowser();
    await body(browser, test);
  });
}
