/** Who may sign up: bars, invitations and rules. */

import assert from "node:assert/strict";
import { listInvites, readSignupRecord } from "../../platform/accounts/invites.ts";
import { deleteAccount, findAccount } from "../../platform/accounts/mod.ts";
import { deleteExpiredSources, recordSources } from "../../platform/accounts/sources.ts";
import { writeSetting } from "../../platform/realm/mod.ts";
import { CROWD } from "../../platform/staff/bars.ts";
import { listSignupBars, perform, relatedAccounts } from "../../platform/staff/mod.ts";
import { UNKNOWN_INVITES_PER_ADDRESS } from "../../web/limits.ts";
import { addChannel, addCharacter } from "../support/characters.ts";
import { PASSWORD, siteTest, Visitor } from "./site.ts";

const OPERATOR = { operator: "test" };
const idOf = async (database, name) => (await findAccount(database, name)).id;

/** The same browser on another network. */
function moved(site, visitor, address) {
  return Object.assign(visitor.clone(), { headers: site.visitor(address).headers });
}

siteTest("accounts are related, and signups barred, by source", async (site, { database }, t) => {
  const act = (action) => perform(database, OPERATOR, action);
  const related = async (name) =>
    (await relatedAccounts(database, await idOf(database, name)))
      .map(({ name, shares, isWeak }) => `${name}: ${shares}${isWeak ? " (weak)" : ""}`);
  const griefer = site.visitor("2001:db8:1:2::5");

  await t.step("signing up, logging in and joining each record theirs, as hashes", async () => {
    await griefer.signUp("Grief");
    await moved(site, griefer, "198.51.100.7").signUp("Alt");
    await site.visitor("192.0.2.1").signUp("Sister");
    const traveller = site.visitor("192.0.2.2");
    await traveller.signUp("Traveller");
    await site.visitor("2001:db8:1:2::5").logIn("Sister", "a wrong password");
    assert.deepEqual(await related("Grief"), ["Alt: browser"]);

    await site.visitor("2001:db8:1:2:ffff::9").logIn("Sister");
    await addChannel(database, 1);
    assert.equal((await moved(site, traveller, "2001:db8:1:2::6").post("/api/join")).status, 200);
    assert.deepEqual(await related("Grief"), [
      "Alt: browser",
      "Traveller: address",
      "Sister: address",
    ]);
    const stored = JSON.stringify(await database`select * from account_sources`);
    for (const clear of ["192.0.2", "2001:db8", griefer.cookies.get("ilha_browser")]) {
      assert.ok(!stored.includes(clear));
    }
  });

  await t.step("a bar says until when, spares logins, and outlasts the account", async () => {
    const { details } = await act({ kind: "barSignups", name: "grief", seconds: 3600 });
    assert.deepEqual([details.addresses, details.browsers], [1, 1]);
    await deleteAccount(database, await idOf(database, "Grief"));
    const neighbour = site.visitor("2001:db8:1:2::77");
    for (const visitor of [neighbour, moved(site, griefer, "203.0.113.1")]) {
      const { status, text } = await visitor.signUp("Back");
      assert.equal(status, 403);
      assert.match(text, /network or browser until \w+ \d+, \d{4}.*UTC/);
    }
    assert.match((await neighbour.get("/signup?lang=pt")).text, /do seu navegador até/);
    assert.equal((await neighbour.clone().logIn("Sister")).status, 303);
    assert.equal((await site.visitor("2001:db8:1:3::5").signUp("Stranger")).status, 303);

    const [{ id, name }] = await listSignupBars(database);
    assert.equal(name, null);
    await act({ kind: "liftBar", bar: id });
    await assert.rejects(act({ kind: "liftBar", bar: id }), { code: "noSuchBar" });
    assert.equal((await neighbour.signUp("Back")).status, 303);
  });

  await t.step("a bar ends by itself, or by name", async () => {
    const isBarred = async () =>
      !(await site.visitor("192.0.2.1").get("/signup")).text.includes("<input");
    const ends = [
      () => act({ kind: "unbarSignups", name: "Sister" }),
      () => database`update signup_bars set ends_at = now()`,
    ];
    for (const end of ends) {
      await act({ kind: "barSignups", name: "Sister", seconds: 60 });
      assert.ok(await isBarred());
      await end();
      assert.ok(!await isBarred());
    }
  });

  await t.step("a proxy's address, or a crowd's, is barred only knowingly", async () => {
    const direct = () => new Visitor(site.url);
    await direct().signUp("Proxied");
    const bar = (name, shared?) => act({ kind: "barSignups", name, seconds: 60, shared });
    await assert.rejects(bar("Proxied"), { code: "sharedAddress", message: /TRUSTED_PROXIES/ });
    assert.equal((await bar("Proxied", "skip")).details.addresses, 0);
    assert.equal((await direct().signUp("Other")).status, 303);
    assert.deepEqual(await related("Proxied"), ["Other: address (weak)"]);
    await bar("Proxied", "bar");
    assert.equal((await direct().signUp("Third")).status, 403);

    const school = [{ kind: "address", value: "203.0.113.50" }];
    for (let n = 0; n <= CROWD; n++) {
      const accountId = await addCharacter(database, `Pupil${n}`);
      await recordSources(database, { accountId, sources: school });
    }
    await assert.rejects(bar("Pupil0"), { message: /at least 5 other accounts use/ });
    await assert.rejects(bar("Pupil0", "skip"), { code: "nothingToBar" });
    // One person's banned accounts are no crowd.
    await act({ kind: "ban", name: "Pupil1" });
    assert.equal((await bar("Pupil0")).details.addresses, 1);
  });

  await t.step("sources are limited in number and in age", async () => {
    const accountId = await idOf(database, "Stranger");
    for (let n = 0; n < 25; n++) {
      await recordSources(database, { accountId, sources: [{ kind: "browser", value: `${n}` }] });
    }
    const kinds = await database`
      select count(*)::int from account_sources where account_id = ${accountId}
      group by kind order by kind`.values();
    assert.deepEqual([...kinds].flat(), [1, 20]);

    await database`update account_sources set seen_at = now() - interval '29 days'`;
    await deleteExpiredSources(database);
    assert.equal((await related("Proxied")).length, 1);
    await database`update account_sources set seen_at = now() - interval '31 days'`;
    assert.deepEqual(await related("Proxied"), []);
    await deleteExpiredSources(database);
    assert.equal((await database`select from account_sources`).length, 0);
  });
});

siteTest("a realm may ask for an invitation, and for its rules", async (site, { database }, t) => {
  const invite = async (options = {}, actor = OPERATOR) =>
    (await perform(database, actor, { kind: "createInvite", ...options })).invite.code;
  const signUp = (name, fields, visitor = site.visitor()) =>
    visitor.post("/signup", { name, password: PASSWORD, ...fields });
  const assertRefused = async (answer, status, words) => {
    assert.equal((await answer).status, status);
    assert.match((await answer).text, words);
  };
  assert.equal((await signUp("Ana", { invite: "ignored while open" })).status, 303);
  const ana = { accountId: await idOf(database, "Ana") };
  await writeSetting(database, "signup", "invite");

  await t.step("staff make a code, which works as people type it", async () => {
    await assert.rejects(invite({}, ana), { code: "notStaff" });
    await perform(database, OPERATOR, { kind: "role", name: "Ana", role: "moderator" });
    await assert.rejects(invite({ uses: 0 }, ana), { code: "badAmount" });
    const code = await invite({ uses: 3 }, ana);
    const typings = [
      ` ${code.toLowerCase().replaceAll("-", " ")} `,
      code.replaceAll("-", "").replaceAll("0", "O").replaceAll("1", "l"),
      `https://ilha.example/signup?lang=pt&invite=${code}&from=chat`,
    ];
    for (const [n, invite] of typings.entries()) {
      assert.equal((await signUp(`Guest${n}`, { invite })).status, 303);
    }
    const guest = await readSignupRecord(database, await idOf(database, "Guest0"));
    assert.deepEqual([guest.invitedBy.name, guest.rulesAcceptedAt], ["Ana", null]);
    const { invited } = await readSignupRecord(database, ana.accountId);
    assert.deepEqual(invited, ["Guest2", "Guest1", "Guest0"]);
    assert.ok(!JSON.stringify(await database`select * from audit_log`).includes(code));
    await assertRefused(signUp("Late", { invite: code }), 403, /is used up/);
  });

  await t.step("each bad code says why", async () => {
    const [expired, revoked] = [await invite({ seconds: 60 }), await invite()];
    await database`update signup_invites set expires_at = now() where code = ${expired}`;
    await perform(database, ana, { kind: "revokeInvite", code: revoked.toLowerCase() });
    await assertRefused(signUp("Late", {}), 403, /need an invitation/);
    await assertRefused(signUp("Late", { invite: "ab\0cd" }), 403, /no such invitation/);
    await assertRefused(signUp("Late", { invite: expired }), 403, /has expired/);
    await assertRefused(site.visitor().get(`/signup?invite=${revoked}`), 200, /was withdrawn/);
    assert.deepEqual(await listInvites(database, { limit: 10 }), []);
  });

  await t.step("a refused name keeps the code and its use, which a race spends once", async () => {
    const code = await invite();
    const keepsCode = new RegExp(`name="invite"[^>]*value="${code}".*invite=${code}[^"]*lang=pt`);
    assert.match((await site.visitor().get(`/signup?invite=${code}`)).text, keepsCode);
    // It looks like Guest0, which only the transaction finds out.
    await assertRefused(signUp("GuestO", { invite: code }), 409, keepsCode);
    const racers = await Promise.all([1, 2, 3].map((n) => signUp(`Racer${n}`, { invite: code })));
    assert.deepEqual(racers.map(({ status }) => status).sort(), [303, 403, 403]);
    assert.equal((await database`select from accounts where name like 'Racer%'`).length, 1);
  });

  await t.step("a guest who looks around still has the code, until it is spent", async () => {
    const [guest, code] = [site.visitor(), await invite()];
    await guest.get(`/signup?invite=${code}`);
    assert.match((await guest.get("/")).text, /By invitation/);
    assert.match((await guest.get("/signup")).text, new RegExp(`value="${code}"`));
    assert.equal((await signUp("Curious", { invite: code }, guest)).status, 303);
    assert.ok(!guest.cookies.has("ilha_invite"));
  });

  await t.step("guesses are throttled, by link and by form", async () => {
    const [guesser, code] = [site.visitor("203.0.113.9"), await invite()];
    for (let n = 0; n < UNKNOWN_INVITES_PER_ADDRESS.attempts; n++) {
      assert.match((await guesser.get(`/signup?invite=${n}`)).text, /no such invitation/);
    }
    await assertRefused(signUp("Lucky", { invite: code }, guesser), 429, /Too many attempts/);
    assert.equal((await signUp("Lucky", { invite: code })).status, 303);
  });

  await t.step("rules must be accepted, and the time is recorded", async () => {
    await writeSetting(database, "signup", "open");
    assert.doesNotMatch((await site.visitor().get("/signup")).text, /type="checkbox"/);
    await writeSetting(database, "rules", "Be kind.");
    assert.match((await site.visitor().get("/signup")).text, /type="checkbox".*href="\/rules"/);
    for (const fields of [{}, { rules: "false" }]) {
      await assertRefused(signUp("Kind", fields), 400, /Accept the rules/);
    }
    await assertRefused(signUp("Ana", { rules: "on" }), 409, /name="rules" checked/);
    const body = JSON.stringify({ name: "Kind", password: PASSWORD, rules: true });
    assert.equal((await site.visitor().send("/signup", { method: "POST", body })).status, 303);
    const record = await readSignupRecord(database, await idOf(database, "Kind"));
    assert.ok(record.rulesAcceptedAt instanceof Date);
  });
});
