/** Double taps in a real browser, which drops the first answer when the second tap is sent. */

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { browserTest, openPage } from "../support/browser.ts";
import { createTestDatabase } from "../support/database.ts";
import { PASSWORD, serveSite } from "./site.ts";

/** Holds back each answer to a form or a page. The game is left out: it is costly to draw. */
function startSlowProxy(siteUrl, delayMs) {
  const posts = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { host, pathname, search } = new URL(request.url);
    if (pathname.includes("/game")) return new Response(null, { status: 204 });
    const { method } = request;
    if (method === "POST") posts.push(pathname);
    const response = await fetch(siteUrl + pathname + search, {
      method,
      headers: [...request.headers, ["x-forwarded-host", host]],
      body: method === "POST" ? await request.bytes() : undefined,
      redirect: "manual",
    });
    const body = await response.bytes();
    if (!pathname.startsWith("/static/")) await sleep(delayMs);
    return new Response(body.length > 0 ? body : null, response);
  });
  return Object.assign(server, { url: `http://127.0.0.1:${server.addr.port}`, posts });
}

/** By the clock and at one spot, as a finger does. Playwright's own click would wait for the page. */
async function doubleTap(page, label, gapMs) {
  const button = page.getByRole("button", { name: label });
  await button.focus();
  const { x, y, width, height } = await button.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  const tap = () =>
    ["mousePressed", "mouseReleased"].map((type) =>
      devtools.send("Input.dispatchMouseEvent", { type, ...spot })
    );
  const first = tap();
  await sleep(gapMs);
  await Promise.all([...first, ...tap()]);
}

browserTest("a double tap acts once, and ends where one tap would", async (browser, test) => {
  await using fresh = await createTestDatabase();
  await using site = await serveSite(fresh.url);
  const cases = [[150, 0, true], [400, 0, false], [150, 300, false], [400, 300, true]];
  let repeats = 0;
  for (const [gapMs, delayMs, javaScriptEnabled] of cases) {
    const script = javaScriptEnabled ? "with" : "without";
    await test.step(`${gapMs} ms apart, ${delayMs} ms of delay, ${script} scripts`, async () => {
      await using proxy = startSlowProxy(site.url, delayMs);
      const viewport = { width: 360, height: 640 };
      const page = await openPage(browser, { viewport, javaScriptEnabled });
      await using _context = page.context();
      const name = `Ana${gapMs}_${delayMs}`;
      const accounts = () => fresh.database`select from accounts where name = ${name}`;

      await page.goto(`${proxy.url}/signup`);
      await page.fill("#name", name);
      await page.fill("#password", PASSWORD);
      await doubleTap(page, "Create account", gapMs);
      await page.locator("#game").waitFor({ state: "attached" });
      assert.equal((await accounts()).length, 1);

      await page.goto(`${proxy.url}/account`);
      await page.fill("#current", PASSWORD);
      await page.fill("#replacement", "another password");
      await doubleTap(page, "Change password", gapMs);
      await page.getByText("Your password is changed").waitFor();

      await page.fill("#password", "another password");
      await doubleTap(page, "Delete for good", gapMs);
      await page.getByText("Your account is deleted").waitFor();
      assert.equal((await accounts()).length, 0);
      repeats += proxy.posts.length - 3;
    });
  }
  assert.ok(repeats > 0, "no second tap sent its form again, so nothing was tested");
});
