/**
 * Firefox and WebKit for tests, through WebDriver. Headless they have no WebGL2, so each gets a
 * virtual X display, on which Mesa draws in software.
 */

import assert from "node:assert/strict";
import { Builder, type WebDriver } from "selenium-webdriver";
import { linesOf } from "../../platform/process.ts";
import { temporaryFolder } from "./embedded.ts";
import { GECKODRIVER } from "./fetched_programs.ts";
import { freePorts } from "./ports.ts";
import { findFirefox, findProgram } from "./programs.ts";
import { sleep, until } from "./wait.ts";

export type BrowserName = "Firefox" | "WebKit";

interface Browser {
  /** Its WebDriver server, if that and the browser are installed. */
  readonly server: string | undefined;
  readonly capabilities: object;
  readonly env: Record<string, string>;
}

const TIMEOUT_MS = 120_000;
const LAUNCH = { attempts: 3, limitMs: 45_000 };

const FIREFOX = findFirefox();
const XVFB = findProgram("Xvfb");

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  // Drawing in software leaves no time for input at 60 frames a second.
  "layout.frame_rate": 15,
  "media.volume_scale": "0.0",
  // Whatever it would ask of Mozilla, Google or a name server.
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "telemetry.fog.test.localhost_port": -1,
};

const BROWSERS: Record<BrowserName, Browser> = {
  Firefox: {
    server: FIREFOX && GECKODRIVER.find(),
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": { binary: FIREFOX, prefs: FIREFOX_PREFERENCES },
    },
    // Without the first, a release ignores `services.settings.server`.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  },
  WebKit: {
    server: findProgram("WebKitWebDriver"),
    capabilities: { browserName: "MiniBrowser" },
    env: {},
  },
};

/** A test that runs once in each browser. It fails if the browser asks for any other host. */
export function webDriverTest(
  name: string,
  body: (driver: WebDriver, test: Deno.TestContext, browser: BrowserName) => Promise<void>,
): void {
  for (const browser of ["Firefox", "WebKit"] as const) {
    Deno.test(`${name}, in ${browser}`, {
      ignore: !XVFB || !BROWSERS[browser].server,
    }, async (test) => {
      await using stack = new AsyncDisposableStack();
      const proxy = startRefusingProxy(stack);
      await body(await launchPatiently(BROWSERS[browser], proxy.address, stack), test, browser);
      assert.deepEqual(proxy.refused, []);
    });
  }
}

function startRefusingProxy(stack: AsyncDisposableStack): { address: string; refused: string[] } {
  const refused: string[] = [];
  const { addr } = stack.use(
    Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
      refused.push(request.url);
      return new Response(null, { status: 403 });
    }),
  );
  return { address: `127.0.0.1:${addr.port}`, refused };
}

/** Gives the display's name. */
async function startDisplay(stack: AsyncDisposableStack): Promise<string> {
  const child = new Deno.Command(XVFB!, {
    args: ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"],
    stdout: "piped",
    stderr: "null",
  }).spawn();
  stack.use(child);
  for await (const number of linesOf(child.stdout)) return `:${number}`;
  throw new Error("Xvfb ended before it had a display");
}

/** WebKit's browser now and then crashes as it starts, and its driver then never answers. */
async function launchPatiently(
  browser: Browser,
  proxy: string,
  stack: AsyncDisposableStack,
): Promise<WebDriver> {
  for (let attempt = 0; attempt < LAUNCH.attempts; attempt++) {
    await using parts = new AsyncDisposableStack();
    const tooLate = sleep(LAUNCH.limitMs, undefined, { ref: false });
    const driver = await Promise.race([launch(browser, proxy, parts), tooLate]);
    if (!driver) continue;
    stack.use(parts.move());
    return driver;
  }
  throw new Error(`the browser did not start in ${LAUNCH.attempts} attempts`);
}

async function launch(
  { server, capabilities, env }: Browser,
  proxy: string,
  stack: AsyncDisposableStack,
): Promise<WebDriver> {
  const home = stack.use(await temporaryFolder()).path;
  const port = freePorts();
  const output = Deno.env.get("ILHA_TEST_LOG") ? "inherit" : "null";
  const child = new Deno.Command(server!, {
    args: ["--host=127.0.0.1", `--port=${port}`],
    // Nothing of the user's desktop: no profile, display, message bus or proxy.
    clearEnv: true,
    env: {
      PATH: Deno.env.get("PATH")!,
      HOME: home,
      TMPDIR: home,
      LANG: "C.UTF-8",
      DISPLAY: await startDisplay(stack),
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      ...env,
    },
    stdout: output,
    stderr: output,
  }).spawn();
  stack.use(child);
  const url = `http://127.0.0.1:${port}`;
  await until(async () => (await (await fetch(`${url}/status`)).json()).value.ready);
  const driver = await new Builder().disableEnvironmentOverrides().usingServer(url)
    .withCapabilities({
      ...capabilities,
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy, noProxy: ["127.0.0.1"] },
      timeouts: { pageLoad: TIMEOUT_MS, script: TIMEOUT_MS },
    }).build();
  stack.defer(() => driver.quit());
  return driver;
}
