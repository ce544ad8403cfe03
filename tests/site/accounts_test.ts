import assert from "node:assert/strict";
import { hashPassword, setPassword, startSessions } from "../../platform/accounts/mod.ts";
import { redeemTicket } from "../../platform/channels/mod.ts";
import { leaderboard } from "../../platform/characters/mod.ts";
import { AddressList } from "../../platform/http/mod.ts";
import { setSignupOpen } from "../../platform/operations/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { FAILURES, PASSWORDS_PER_ADDRESS, SIGNUPS_PER_ADDRESS } from "../../web/limits.ts";
import { addChannel, lease } from "../support/characters.ts";
import { until } from "../support/wait.ts";
import { PASSWORD, serveSite, siteTest } from "./site.ts";

siteTest(
  "signup signs in, logout ends the session, and login starts another",
  async (site, { database }) => {
    const ana = site.visitor();
    assert.equal((await ana.get("/play")).headers.get("location"), "/login");
    const signup = await ana.post("/signup", {
      name: " Aná ",
      password: PASSWORD,
      faction: "ember",
    });
    assert.equal(signup.status, 303);
    assert.equal(signup.headers.get("location"), "/play");
    assert.match(signup.headers.get("set-cookie"), /HttpOnly; SameSite=Lax/);
    assert.match((await ana.get("/play")).text, /<div id="game">/);
    const [{ name, faction }] = await leaderboard(database, 1);
    assert.deepEqual([name, faction], ["Aná", Faction.Ember]);

    const thief = site.visitor();
    thief.cookies.set("ilha_session", ana.cookies.get("ilha_session"));
    assert.ok(await thief.isSignedIn());
    await ana.post("/logout");
    assert.ok(!await thief.isSignedIn());

    assert.equal((await ana.logIn("Aná", ` ${PASSWORD}`)).status, 401);
    const login = await ana.post("/login", {
      name: "ANA\u0301",
      password: PASSWORD,
      next: "//elsewhere.test",
    });
    assert.equal(login.headers.get("location"), "/play");
    assert.ok(await ana.isSignedIn());
  },
);

siteTest(
  "a refused form keeps what was typed, as text, and says what is wrong",
  async (site, { database }) => {
    const typed = { name: '"><b>x', password: "hunter2", faction: "ember" };
    const { status, text } = await site.visitor().post("/signup", typed);
    assert.equal(status, 400);
    assert.match(text, /value="&quot;>&lt;b>x"/);
    assert.match(text, /value="ember" checked/);
    assert.match(text, /Use letters and digits.*at least 8 characters/);
    assert.ok(!text.includes(typed.password));

    await site.visitor().signUp("Ana");
    const taken = await site.visitor().post("/signup?lang=pt", { name: "ana", password: PASSWORD });
    assert.equal(taken.status, 409);
    assert.match(taken.text, /Esse nome já tem dono/);
    for (const name of ["", "nobody", "a\0b", "x".repeat(5000)]) {
      assert.match((await site.visitor().logIn(name)).text, /Wrong name or password/);
    }

    await setSignupOpen(database, false);
    assert.equal((await site.visitor().signUp("Bia")).status, 403);
    const closed = (await site.visitor().get("/signup")).text;
    assert.match(closed, /takes no new players/);
    assert.doesNotMatch(closed, /<input/);
    assert.doesNotMatch((await site.visitor().get("/")).text, /signup\?faction/);
  },
);

siteTest(
  "wrong passwords are throttled across instances, without locking the owner out",
  async (site, { url, database }) => {
    await using second = await serveSite(url);
    await site.visitor().signUp("Ana");
    const guesses = await Promise.all(
      Array.from(
        { length: FAILURES.perNameAndAddress + 4 },
        (_, n) => (n % 2 ? site : second).visitor("192.0.2.66").logIn("ana", `guess ${n}`),
      ),
    );
    assert.equal(
      guesses.filter(({ status }) => status === 401).length,
      FAILURES.perNameAndAddress,
    );
    const refused = await site.visitor("192.0.2.66").logIn("Ana");
    assert.equal(refused.status, 429);
    assert.ok(Number(refused.headers.get("retry-after")) > 0);
    assert.match(refused.text, /Try again in \d+ minutes/);
    assert.equal((await site.visitor("192.0.2.7").logIn("Ana")).status, 303);

    await database`update throttles set resets_at = now()`;
    assert.equal((await site.visitor("192.0.2.66").logIn("Ana")).status, 303);
  },
);

siteTest("a new password lifts the lockout, at every address", async (site, { database }) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  await ana.logIn("Ana", "a guess");
  await database`update throttles set attempts = ${FAILURES.perName}`;
  assert.equal((await ana.logIn("Ana")).status, 429);
  assert.equal((await site.visitor("192.0.2.7").logIn("Ana")).status, 429);
  await setPassword(database, 1, await hashPassword("from the operator"));
  assert.equal((await ana.logIn("Ana", "from the operator")).status, 303);
});

siteTest("a name can't pass for a player's or the realm's", async (site, { url, database }) => {
  await database`
    insert into accounts (name, name_key, password_hash)
    values ('Admin', 'admin', ${await hashPassword(PASSWORD)}), ('Alice', 'alice', 'none')`;
  await using _restarted = await serveSite(url);
  await until(async () =>
    (await database`select from accounts where name_skeleton is null`).length === 0
  );
  for (const [name, words] of [["AIice", /looks too much like/], ["Realm", /is reserved/]]) {
    const { status, text } = await site.visitor().signUp(name);
    assert.equal(status, 409);
    assert.match(text, words);
  }
  assert.equal((await site.visitor().logIn("Admin")).status, 303);
  assert.equal((await site.visitor().signUp("d’Arc")).status, 303);
  assert.equal((await site.visitor().logIn("d'Arc")).status, 303);
});

siteTest(
  "an address may try only so many passwords, even right ones",
  async (site, { database }) => {
    await site.visitor().signUp("Ana");
    const logIn = async (address) => (await site.visitor(address).logIn("Ana")).status;
    assert.equal(await logIn("192.0.2.1"), 303);
    await database`update throttles set attempts = attempts * ${
      PASSWORDS_PER_ADDRESS.attempts - 1
    }`;
    assert.deepEqual([await logIn("192.0.2.1"), await logIn("192.0.2.1")], [303, 429]);
    assert.equal(await logIn("192.0.2.2"), 303);
  },
);

siteTest(
  "an address has room for a crowd of signups, then waits, unless it is exempt",
  async (site, { database }) => {
    const signUp = async (address, name) => (await site.visitor(address).signUp(name)).status;
    assert.equal(await signUp("192.0.2.1", "First"), 303);
    await database`update throttles set attempts = 99`;
    assert.equal(await signUp("192.0.2.1", "Hundredth"), 303);
    assert.equal(await signUp("198.51.100.5", "Exempt1"), 303);
    await database`update throttles set attempts = ${SIGNUPS_PER_ADDRESS.attempts}`;
    assert.equal(await signUp("192.0.2.1", "TooMany"), 429);
    assert.equal(await signUp("192.0.2.2", "Neighbour"), 303);
    assert.equal(await signUp("198.51.100.5", "Exempt2"), 303);
  },
  { exemptAddresses: new AddressList("198.51.100.0/24") },
);

siteTest(
  "a banned player is told why, and can neither log in nor free the name",
  async (site, { database }) => {
    const ana = site.visitor();
    await ana.signUp("Ana");
    await database`update accounts set banned_until = 'infinity', ban_reason = '<i>spam'`;
    const { status, text } = await site.visitor().logIn("Ana");
    assert.equal(status, 403);
    assert.match(text, /This account is banned\. Reason: &lt;i>spam/);
    assert.equal(
      (await ana.post("/account", { intent: "delete", password: PASSWORD })).status,
      403,
    );
    await database`update accounts set banned_until = '2999-01-02 03:04Z'`;
    assert.match((await site.visitor().logIn("Ana")).text, /banned until January 2, 2999/);
  },
);

siteTest(
  "a new password signs every other device out, in the game too",
  async (site, { database }) => {
    const [laptop, phone] = [site.visitor(), site.visitor()];
    await laptop.signUp("Ana");
    await phone.logIn("Ana");
    await addChannel(database, 1);
    await lease(database, 1);
    const change = (current, replacement) =>
      laptop.post("/account", { intent: "change_password", current, replacement });
    assert.equal((await change("not the password", "another password")).status, 403);
    assert.equal((await change(PASSWORD, "short")).status, 400);
    assert.ok(await phone.isSignedIn());

    assert.equal((await change(PASSWORD, "another password")).status, 303);
    assert.deepEqual([await laptop.isSignedIn(), await phone.isSignedIn()], [true, false]);
    const [{ command }] = await database`select command from channel_commands`;
    assert.deepEqual(command, { kind: "kick", characterId: 1, reason: "signed_out" });
    assert.equal((await phone.logIn("Ana")).status, 401);
    assert.equal((await phone.logIn("Ana", "another password")).status, 303);

    await phone.post("/account", { intent: "sign_out_everywhere" });
    assert.deepEqual([await laptop.isSignedIn(), await phone.isSignedIn()], [false, false]);
  },
);

siteTest("deleting an account takes its password, and frees the name", async (site) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  assert.match((await ana.get("/leaderboard")).text, /<bdi>Ana</);
  assert.equal((await ana.post("/account", { intent: "delete", password: "wrong" })).status, 403);
  assert.equal((await ana.post("/account", { intent: "delete", password: PASSWORD })).status, 303);
  assert.doesNotMatch((await ana.get("/leaderboard")).text, /<bdi>Ana</);
  assert.equal((await ana.get("/account")).headers.get("location"), "/login?next=/account");
  assert.equal((await site.visitor().signUp("ana")).status, 303);
});

siteTest("a lease is signed out when its own session ends, however", async (site, { database }) => {
  await site.visitor().signUp("Ana");
  const askTicket = async (visitor) => JSON.parse((await visitor.post("/api/join")).text).ticket;
  const isSignedOut = async () => (await addChannel(database, 1)).leases[0].signedOut;
  await addChannel(database, 1);
  const endings = [
    (laptop) => laptop.post("/logout"),
    (laptop) => laptop.logIn("Ana"),
    () => database`update sessions set expires_at = now()`,
    async () => {
      for (let n = 0; n < 20; n++) await startSessions(database, [1]);
    },
  ];
  for (const end of endings) {
    const [laptop, phone] = [site.visitor(), site.visitor()];
    await laptop.logIn("Ana");
    await phone.logIn("Ana");
    await lease(database, await redeemTicket(database, await askTicket(laptop), 1));
    const unused = await askTicket(phone);
    await phone.post("/logout");
    assert.equal(await redeemTicket(database, unused, 1), undefined);
    assert.equal(await isSignedOut(), false);
    await end(laptop);
    assert.equal(await isSignedOut(), true);
  }
});
