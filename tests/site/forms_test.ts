/** Forms that are sent twice or from an old tab, and what the pages between them say. */

import assert from "node:assert/strict";
import { setPassword } from "../../platform/accounts/mod.ts";
import { createTestDatabase } from "../support/database.ts";
import { PASSWORD, serveSite, siteTest } from "./site.ts";

const noticeOf = ({ text }) => text.match(/class="notice.*?>(.*?)<\/p>/)?.[1];
const follow = (visitor, { headers }) => visitor.get(headers.get("location"));

/** Sends a form three times: two at once, and one after. Each has the cookies from before. */
async function sendRepeatedly(sites, visitor, path, fields) {
  const taps = [0, 1, 0].map((n) => Object.assign(visitor.clone(), { siteUrl: sites[n].url }));
  const answers = await Promise.all(taps.slice(0, 2).map((tap) => tap.post(path, fields)));
  answers.push(await taps[2].post(path, fields));
  assert.deepEqual(answers.map(({ status }) => status), [303, 303, 303]);
  return taps.map((tap, n) => [tap, answers[n]]);
}

for (const engine of ["postgres", "embedded"]) {
  Deno.test(`a repeated form acts once and is answered alike (${engine})`, async () => {
    await using fresh = await createTestDatabase(engine === "embedded" ? { engine } : {});
    await using first = await serveSite(fresh.url);
    await using second = await serveSite(fresh.url);
    let ana = first.visitor();
    const repeat = async (path, marker, typed) => {
      const fields = { ...await ana.hiddenFields(path, marker), ...typed };
      const taps = await sendRepeatedly([first, second], ana, path, fields);
      const outcomes = [];
      for (const [tap, answer] of taps) {
        outcomes.push([noticeOf(await follow(tap, answer)), await tap.isSignedIn()]);
      }
      assert.deepEqual(outcomes.slice(1), [outcomes[0], outcomes[0]]);
      [[ana]] = taps;
      return outcomes[0].join();
    };
    const accounts = async () => (await fresh.database`select from accounts`).length;

    assert.match(await repeat("/signup", "nonce", { name: "Ana", password: PASSWORD }), /true$/);
    assert.equal(await accounts(), 1);
    const change = { current: PASSWORD, replacement: "another password" };
    assert.match(await repeat("/account", "change_password", change), /is changed.*true$/);
    assert.match(await repeat("/account", "sign_out_everywhere"), /every device.*false$/);
    await ana.logIn("Ana", change.replacement);
    const confirmation = { password: change.replacement };
    assert.match(await repeat("/account", '"delete"', confirmation), /is deleted.*false$/);
    assert.equal(await accounts(), 0);
  });
}

siteTest("only the very same form is a repeat, and not for long", async (site, { database }) => {
  const hidden = await site.visitor().hiddenFields("/signup", "nonce");
  const form = { ...hidden, name: "Ana", password: PASSWORD };
  const send = async (fields) => (await site.visitor().post("/signup", fields)).status;
  assert.equal(await send(form), 303);
  assert.equal(await send({ ...form, password: "another password" }), 409);
  assert.equal(await send({ ...form, nonce: "another" }), 409);
  await database`update submissions set expires_at = now()`;
  assert.equal(await send(form), 409);

  assert.equal(await send({ ...form, name: "Bia" }), 303);
  const [{ id }] = await database`select id from accounts where name = 'Bia'`;
  await setPassword(database, id, "reset by the operator");
  assert.equal(await send({ ...form, name: "Bia" }), 409);
});

siteTest("signup stores the chosen look, and says when there is no such", async (site, fresh) => {
  const signUp = (name, more) =>
    site.visitor().post("/signup", { name, password: PASSWORD, ...more });
  const checked = ({ text }) => [...text.matchAll(/name="(\w+)" value="(\d)"[^>]* checked/g)];
  const offered = checked(await site.visitor().get("/signup")).map(([, name]) => name);
  assert.deepEqual(offered, ["skin", "hairstyle", "hair", "face"]);

  const look = { skin: "6", hairstyle: "7", hair: "3", face: "2" };
  for (const skin of ["0", "7", "1.5", "green", "length"]) {
    const { status, text } = await signUp("Ana", { ...look, skin });
    assert.deepEqual([status, text.includes("There is no such look")], [400, true]);
  }
  const kept = checked(await signUp("Ana", { ...look, password: "short" }));
  assert.deepEqual(Object.fromEntries(kept.map((match) => match.slice(1))), look);

  await signUp("Ana", look);
  await signUp("Bia");
  const rows = await fresh.database`select state from characters order by id`;
  assert.deepEqual(rows.map(({ state }) => state), [{ look: 0x2376 }, {}]);
});

siteTest("a tab left open acts on no account but the one that it shows", async (site) => {
  const browser = site.visitor();
  await browser.signUp("Ana");
  const typed = { password: PASSWORD, current: PASSWORD, replacement: "another password" };
  const forms = [["/logout", await browser.hiddenFields("/leaderboard", "/logout")]];
  for (const intent of ["change_password", "sign_out_everywhere", '"delete"']) {
    forms.push(["/account", { ...await browser.hiddenFields("/account", intent), ...typed }]);
  }
  await browser.post("/logout");
  const late = await browser.post(...forms.at(-1));
  assert.match(noticeOf(await follow(browser, late)), /nothing was done/);

  await browser.signUp("Bia");
  for (const form of forms) {
    const { status, text } = await browser.post(...form);
    assert.equal(status, 409);
    assert.match(text, /another account.*nothing was done/);
  }
  assert.ok(await browser.isSignedIn());
  for (const name of ["Ana", "Bia"]) assert.equal((await site.visitor().logIn(name)).status, 303);
});

siteTest("success is told once, and only to whoever succeeded", async (site) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  for (const path of ["/account?changed", "/?deleted"]) {
    assert.equal(noticeOf(await ana.get(path)), undefined);
  }
  const change = { intent: "change_password", current: PASSWORD, replacement: PASSWORD };
  const changed = await ana.post("/account", change);
  assert.equal(noticeOf(await ana.get("/")), undefined);
  assert.match(noticeOf(await follow(ana, changed)), /password is changed/);
  assert.equal(noticeOf(await follow(ana, changed)), undefined);
});

siteTest("the login says why one is there, and leads back, also through signup", async (site) => {
  const ana = site.visitor();
  assert.equal(noticeOf(await ana.get("/login")), undefined);
  assert.match(noticeOf(await follow(ana, await ana.get("/account"))), /see your account/);
  const sent = await ana.get("/play?channel=3");
  const login = await follow(ana, sent);
  assert.equal(noticeOf(login), "Log in to play.");
  const links = [...login.text.matchAll(/href="(\/signup[^"]*)"/g)].map(([, href]) => href);
  assert.equal(new Set(links).size, 1);

  for (const [path, action] of [[links[0], "/signup"], [sent.headers.get("location"), "/login"]]) {
    const visitor = site.visitor();
    const hidden = await visitor.hiddenFields(path, action);
    const refused = await visitor.post(action, { ...hidden, name: "Ana", password: "short" });
    assert.match(refused.text, /href="\?[^"]*next=%2Fplay%3Fchannel%3D3&amp;lang=pt"/);
    const { headers } = await visitor.post(action, { ...hidden, name: "Ana", password: PASSWORD });
    assert.equal(headers.get("location"), "/play?channel=3");
  }

  await ana.logIn("Ana");
  assert.match(noticeOf(await follow(ana, sent)), /already.*href="\/play\?channel=3"/);
  const signup = await ana.get("/signup");
  assert.match(signup.text, /logged in as Ana/);
  assert.doesNotMatch(signup.text, /type="password"/);
});
