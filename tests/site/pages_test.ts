import assert from "node:assert/strict";
import { addChannel } from "../support/characters.ts";
import { browserTest, openPage } from "../support/browser.ts";
import { createTestDatabase } from "../support/database.ts";
import { addGuild } from "../support/guilds.ts";
import { addScores, finishSeason } from "../support/scores.ts";
import { PASSWORD, serveSite } from "./site.ts";

const PHONE = { viewport: { width: 320, height: 560 }, reducedMotion: "reduce" };
const WIDEST_NAME = "W".repeat(16);

/** Presses Tab until the focus is on this. */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.locator(`${selector}:focus`).count() > 0) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${selector}`);
}

async function submit(page) {
  const loaded = page.waitForEvent("load");
  await page.keyboard.press("Enter");
  await loaded;
}

async function type(page, selector, text) {
  await tabTo(page, selector);
  await page.keyboard.insertText(text);
}

/** In the page: what is missing, and what reaches into the padding of its card. */
async function measure() {
  const images = [...document.images];
  for (const image of images) image.loading = "eager";
  await Promise.allSettled(images.map((image) => image.decode()));
  const broken = images.filter((image) => image.naturalWidth === 0).length;
  const overflowing = [...document.querySelectorAll(".panel, .banner, label")].flatMap((card) => {
    const edge = card.getBoundingClientRect().right -
      parseFloat(getComputedStyle(card).paddingRight);
    return [...card.querySelectorAll("*")]
      .filter((part) => part.getBoundingClientRect().right > edge + 1)
      .map((part) => part.outerHTML.slice(0, 60));
  });
  const { lang, scrollWidth } = document.documentElement;
  return { path: location.pathname, lang, scrollWidth, broken, overflowing };
}

browserTest("the site in a browser", async (browser, test) => {
  await using fresh = await createTestDatabase();
  await using site = await serveSite(fresh.url);
  await addChannel(fresh.database, 1, { players: 3 });

  await test.step("an account's whole life takes only a keyboard, and no JavaScript", async () => {
    const page = await openPage(browser, { ...PHONE, javaScriptEnabled: false });
    await page.goto(site.url);
    await tabTo(page, ".pitch .button");
    await submit(page);
    await type(page, "#name", "Ana");
    await type(page, "#password", "short");
    await tabTo(page, "[name=faction]");
    await page.keyboard.press("ArrowRight");
    await submit(page);
    assert.match(await page.getByRole("alert").textContent(), /at least 8/);
    await page.locator("#password:focus").waitFor();
    await page.keyboard.insertText(PASSWORD);
    await submit(page);
    assert.match(await page.locator("noscript").innerHTML(), /needs JavaScript/);

    await page.goto(`${site.url}/account`);
    assert.match(await page.locator(".banner").textContent(), /Ana.*Ember/);
    await type(page, "#current", PASSWORD);
    await type(page, "#replacement", "another password");
    await submit(page);
    assert.match(await page.locator(".notice").textContent(), /password is changed/);
    await tabTo(page, "nav button");
    await submit(page);

    await page.goto(`${site.url}/account`);
    await type(page, "#name", " ANA ");
    await type(page, "#password", "another password");
    await submit(page);
    await type(page, "#password", "another password");
    await submit(page);
    assert.match(await page.locator(".notice").textContent(), /account is deleted/);
    await page.context().close();
  });

  await test.step("with no JavaScript, the portrait shows each option that is chosen", async () => {
    const page = await openPage(browser, { ...PHONE, javaScriptEnabled: false });
    await page.goto(`${site.url}/signup`);
    await page.getByText("Your look").click();
    const wrong = await page.evaluate(() =>
      [...document.querySelectorAll(".look-options input")].filter((input) => {
        input.checked = true;
        const shown = [...document.querySelectorAll("[data-option]")]
          .filter((layer) => getComputedStyle(layer).display !== "none");
        const options = new Set(shown.map(({ dataset }) => dataset.option));
        return options.size !== 4 || !options.has(input.name + input.value);
      }).map(({ name, value }) => name + value)
    );
    assert.deepEqual(wrong, []);
    await page.context().close();
  });

  const visitor = site.visitor();
  await visitor.signUp(WIDEST_NAME);
  await addGuild(fresh.database, "W".repeat(24), "WWWW", [WIDEST_NAME]);
  await addScores(fresh.database, WIDEST_NAME, { board: "daily", day: 1, value: 600 });
  await finishSeason(fresh.database);
  const page = await openPage(browser, { ...PHONE, locale: "pt-BR" });
  const cookies = [...visitor.cookies].map(([name, value]) => ({ name, value, url: site.url }));
  await page.context().addCookies(cookies);

  await test.step("each page fits a small phone in both languages, with its pictures", async () => {
    const guest = await openPage(browser, PHONE);
    const common = ["/signup", "/login", "/nowhere", "/leaderboard", "/guilds", "/guilds/WWWW"];
    for (const [language, lang] of [["pt", "pt-BR"], ["en", "en"]]) {
      const assertFits = async (tab, path) => {
        const found = await tab.evaluate(measure);
        const { width: scrollWidth } = PHONE.viewport;
        assert.deepEqual(found, { path, lang, scrollWidth, broken: 0, overflowing: [] });
      };
      for (const [tab, paths] of [[guest, common], [page, ["/signup", "/login", "/account"]]]) {
        for (const path of [...paths, "/"]) {
          await tab.goto(`${site.url}${path}?lang=${language}`);
          await assertFits(tab, path);
        }
      }
      await guest.goto(`${site.url}/leaderboard?board=daily&season=1`);
      await assertFits(guest, "/leaderboard");
      await guest.goto(`${site.url}/signup`);
      await guest.fill("#name", "a b");
      await guest.fill("#password", "short");
      await submit(guest);
      await assertFits(guest, "/signup");
    }
    await guest.context().close();
  });

  await test.step("a password can be shown, and a new language keeps the choices", async () => {
    const guest = await openPage(browser, PHONE);
    await guest.goto(`${site.url}/signup?faction=ember&next=/account`);
    await guest.getByRole("link", { name: "Português" }).click();
    await guest.waitForURL(/lang=pt/);
    assert.ok(await guest.getByLabel("Brasa").isChecked());
    await guest.getByLabel("Maré").check();
    await guest.getByRole("link", { name: "English" }).click();
    await guest.waitForURL(/lang=en/);
    assert.ok(await guest.getByLabel("Tide").isChecked());

    await guest.fill("#name", "d’Arc");
    await guest.fill("#password", PASSWORD);
    for (const [name, type] of [["Show", "text"], ["Hide", "password"], ["Show", "text"]]) {
      await guest.getByRole("button", { name }).click();
      assert.equal(await guest.locator("#password:focus").getAttribute("type"), type);
    }
    await submit(guest);
    assert.match(await guest.locator(".banner").textContent(), /d'Arc.*Tide/);
    assert.equal(await guest.getByRole("button", { name: "Show" }).count(), 4);
    await guest.context().close();
  });

  await test.step("the directory keeps itself up to date", async () => {
    await page.getByText("3 / 10").waitFor();
    await addChannel(fresh.database, 1, { players: 7 });
    await page.getByText("7 / 10").waitFor();
  });

  await test.step("the policy refuses nothing of ours, and runs nothing planted", async () => {
    assert.deepEqual(page.errors, []);
    const refused = await page.evaluate(() =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => {
          resolve(event.effectiveDirective);
        });
        document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
      })
    );
    assert.equal(refused, "script-src-elem");
    assert.equal(await page.evaluate(() => "ran" in globalThis), false);
  });
});
