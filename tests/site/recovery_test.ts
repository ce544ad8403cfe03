import assert from "node:assert/strict";
import { writeSetting } from "../../platform/realm/mod.ts";
import { perform } from "../../platform/staff/mod.ts";
import { RECOVERIES_PER_ADDRESS } from "../../web/limits.ts";
import { PASSWORD, siteTest } from "./site.ts";

const shownCode = ({ text }) => /class="recovery-code">([^<]+)/.exec(text)[1];

async function recover(visitor, fields) {
  const hidden = await visitor.hiddenFields("/recover", "/recover");
  return await visitor.post("/recover", {
    ...hidden,
    name: "ana",
    password: "a new password",
    ...fields,
  });
}

siteTest("a recovery code replaces a lost password", async (site, { database }, test) => {
  const ana = site.visitor();
  const signup = await ana.hiddenFields("/signup", "/signup");
  let code = signup.recovery;

  await test.step("signup shows the code that it stores, also after a refusal", async () => {
    assert.equal(shownCode(await ana.post("/signup", { ...signup, name: "Ana" })), code);
    const made = await ana.post("/signup", { ...signup, name: "Ana", password: PASSWORD });
    assert.equal(made.headers.get("location"), "/play");
    assert.ok(!JSON.stringify(await database`select * from accounts`).includes(code));
  });

  await test.step("it works once, however it is typed, and a double tap is harmless", async () => {
    const phone = site.visitor();
    const hidden = await phone.hiddenFields("/recover", "/recover");
    const typed = { ...hidden, code: ` ${code.toLowerCase().replaceAll("-", " ")} ` };
    const pages = await Promise.all([recover(phone, typed), recover(phone.clone(), typed)]);
    assert.deepEqual(pages.map(shownCode), [hidden.recovery, hidden.recovery]);
    assert.deepEqual([await phone.isSignedIn(), await ana.isSignedIn()], [true, false]);
    assert.equal((await recover(site.visitor(), { code })).status, 401);
    assert.equal((await ana.logIn("Ana", "a new password")).status, 303);
    code = hidden.recovery;
  });

  await test.step("a new code needs the password, and ends the old one", async () => {
    const form = await ana.hiddenFields("/account", "renew_code");
    assert.equal((await ana.post("/account", { ...form, confirmation: PASSWORD })).status, 403);
    const page = await ana.post("/account", { ...form, confirmation: "a new password" });
    assert.equal((await recover(site.visitor(), { code })).status, 401);
    code = shownCode(page);
  });

  await test.step("it doesn't get round a ban, whose reason the game's page gives", async () => {
    await perform(database, { operator: "test" }, { kind: "ban", name: "Ana", reason: "<b>spam" });
    assert.equal((await recover(site.visitor(), { code })).status, 403);
    assert.match((await ana.get("/play")).text, /banned\. Reason: &lt;b>spam/);
  });

  await test.step("an account with no code has none to guess, and guesses are limited", async () => {
    await site.visitor().signUp("Bia");
    const guesser = site.visitor("198.51.100.9");
    for (let guess = 0; guess < RECOVERIES_PER_ADDRESS.attempts; guess++) {
      assert.equal((await recover(guesser, { name: "Bia", code: "" })).status, 401);
    }
    assert.equal((await recover(guesser, { name: "Bia", code })).status, 429);
  });
});

siteTest("a player downloads their own data, and nobody else's", async (site) => {
  const ana = site.visitor();
  assert.equal((await ana.get("/account/data")).status, 303);
  await ana.signUp("Ana");
  const { text, headers } = await ana.get("/account/data");
  assert.match(headers.get("content-disposition"), /^attachment/);
  const { account, addressesAndBrowsers } = JSON.parse(text);
  assert.deepEqual([account.name, addressesAndBrowsers.length], ["Ana", 2]);
  assert.doesNotMatch(text, /argon2|[0-9a-f]{64}/);
  assert.equal((await ana.get(`/account/data?account=${account.id + 1}`)).status, 409);
});

siteTest("the word filter refuses a name", async (site, { database }) => {
  await writeSetting(database, "blocked-words", "toad");
  const { status, text } = await site.visitor().signUp("BigT0ad");
  assert.deepEqual([status, /doesn't allow/.test(text)], [409, true]);
  assert.equal((await site.visitor().signUp("Toadstool")).status, 303);
});
