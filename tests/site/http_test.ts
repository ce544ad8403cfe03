import assert from "node:assert/strict";
import { redeemTicket } from "../../platform/channels/mod.ts";
import { AddressList } from "../../platform/http/mod.ts";
import { setMaintenance } from "../../platform/operations/mod.ts";
import { addChannel, silence } from "../support/characters.ts";
import { createTestDatabase } from "../support/database.ts";
import { startRelay } from "../support/relay.ts";
import { until } from "../support/wait.ts";
import { PASSWORD, serveSite, siteTest } from "./site.ts";

async function join(visitor, request = undefined) {
  const { status, text } = await visitor.send("/api/join", {
    method: "POST",
    body: JSON.stringify(request),
  });
  return [status, JSON.parse(text)];
}

siteTest(
  "/api/join gives a ticket, a place in the queue or a reason",
  async (site, { database }) => {
    const [ana, bia] = [site.visitor(), site.visitor()];
    assert.deepEqual(await join(ana), [401, { error: "signed_out" }]);
    await Promise.all([ana.signUp("Ana"), bia.signUp("Bia")]);
    assert.deepEqual(await join(ana), [503, { error: "no_channel" }]);

    await addChannel(database, 1, { capacity: 1 });
    const [status, { url, ticket }] = await join(ana, { channel: 1 });
    assert.deepEqual([status, url], [200, "ws://127.0.0.1:9001/"]);
    assert.deepEqual(await join(bia), [202, { position: 1 }]);
    assert.ok(await redeemTicket(database, ticket, 1));

    assert.deepEqual(await join(ana, { channel: 9 }), [404, { error: "unknown_channel" }]);
    assert.equal((await ana.post("/api/join", { channel: "9" })).status, 404);
    assert.deepEqual(await join(ana, { version: 999 }), [409, { error: "wrong_version" }]);
    for (const channel of [-1, 1.5, 2 ** 40, "one", [1]]) {
      assert.deepEqual(await join(ana, { channel }), [400, { error: "bad_request" }]);
    }
    await setMaintenance(database, 0);
    assert.deepEqual(await join(ana), [503, { error: "maintenance" }]);
    assert.match((await ana.get("/")).text, /closed for maintenance/);
  },
);

siteTest("the directory is public, and lists only live channels", async (site, { database }) => {
  await addChannel(database, 1, { players: 3 });
  await addChannel(database, 2);
  await silence(database, 2);
  const { text } = await site.visitor().get("/api/channels", { "x-forwarded-host": "ilha.test" });
  assert.deepEqual(JSON.parse(text), [
    {
      id: 1,
      zone: "forest",
      url: "ws://ilha.test:9001/",
      players: 3,
      capacity: 10,
      queue: 0,
      state: "open",
    },
  ]);
  assert.match((await site.visitor().get("/")).text, /3 playing now/);
});

siteTest("a post counts only from the site's exact origin, or from a script", async (site) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  const foreign = [
    "http://elsewhere.test",
    "http://127.0.0.1:1",
    site.url.replace("http", "https"),
    "null",
  ];
  for (
    const headers of [...foreign.map((origin) => ({ origin })), { "sec-fetch-site": "same-site" }]
  ) {
    assert.equal((await ana.post("/logout", {}, headers)).status, 403);
    assert.equal((await ana.post("/api/join", {}, headers)).text, '{"error":"cross_site"}');
  }
  assert.equal((await ana.get("/logout")).status, 405);
  assert.ok(await ana.isSignedIn());
  assert.equal((await ana.post("/logout", {}, { origin: site.url })).status, 303);

  const overTls = {
    "x-forwarded-proto": "https",
    "x-forwarded-host": "ilha.test",
    origin: "https://ilha.test",
  };
  const login = await ana.post("/login", { name: "Ana", password: PASSWORD }, overTls);
  assert.match(login.headers.get("set-cookie"), /Secure/);
});

siteTest("without a trusted proxy, forwarded headers change nothing", async (site) => {
  const headers = { "x-forwarded-host": "elsewhere.test", origin: "http://elsewhere.test" };
  assert.equal((await site.visitor().post("/logout", {}, headers)).status, 403);
}, { trustedProxies: new AddressList() });

siteTest("a body that is too large or damaged is refused", async (site) => {
  const send = async (body, type = "application/x-www-form-urlencoded") =>
    (await site.visitor().send("/login", {
      method: "POST",
      body,
      headers: { "content-type": type },
    })).status;
  const large = `name=${"x".repeat(20_000)}`;
  assert.equal(await send(large), 413);
  assert.equal(await send(new Blob([large]).stream()), 413);
  assert.equal(await send("{", "application/json"), 400);
  assert.equal(await send("null", "application/json"), 400);
  assert.equal(await send("name=x", "multipart/form-data"), 400);
});

siteTest("every page has a strict policy, and speaks the visitor's language", async (site) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  for (const path of ["/", "/signup", "/login", "/leaderboard", "/account", "/play", "/nowhere"]) {
    const { status, headers, text } = await ana.get(path, { "accept-language": "pt-BR,en;q=0.5" });
    assert.equal(status, path === "/nowhere" ? 404 : 200);
    assert.match(text, /^<!DOCTYPE html><html lang="pt-BR">/);
    assert.equal(headers.get("cache-control"), "no-store");
    const policy = headers.get("content-security-policy");
    assert.match(policy, /^default-src 'none'; script-src 'self'; style-src 'self';/);
    assert.equal(policy.includes("wss://ilha.test"), path === "/play");
  }
  await ana.get("/?lang=pt");
  assert.match((await ana.get("/login", { "accept-language": "en" })).text, /lang="pt-BR">/);
}, { channelOrigins: ["wss://ilha.test"] });

siteTest("files come compressed, and are kept for ever only under their own hash", async (site) => {
  const ana = site.visitor();
  await ana.signUp("Ana");
  const [pinnedUrl] = (await ana.get("/play")).text.match(/\/shared\/terrain\.js\?v=\w+/);
  const pinned = await ana.get(pinnedUrl);
  assert.match(pinned.headers.get("cache-control"), /immutable/);
  assert.match(pinned.text, /as createTerrain/);
  for (const path of ["/shared/terrain.js", "/shared/terrain.js?v=older"]) {
    const { headers, text } = await ana.get(path, { "accept-encoding": "br;q=0, gzip" });
    assert.equal(headers.get("cache-control"), "no-cache");
    assert.equal(text, pinned.text);
  }
  const head = (headers) => ana.send(pinnedUrl, { method: "HEAD", headers });
  assert.equal((await head({ "if-none-match": pinned.headers.get("etag") })).status, 304);
  assert.equal(
    (await head({ "accept-encoding": "identity" })).headers.get("content-encoding"),
    null,
  );
  assert.equal((await ana.get("/static/..%2fmanifest.json")).status, 404);
});

Deno.test("without its database the site says so, keeps the form, and recovers", async () => {
  await using fresh = await createTestDatabase();
  using relay = startRelay(fresh.url);
  await using site = await serveSite(relay.url);
  const ana = site.visitor();
  assert.equal((await ana.get("/healthz")).status, 200);
  relay.cut();
  const [health, channels, signup] = await Promise.all([
    ana.get("/healthz"),
    ana.get("/api/channels"),
    ana.signUp("Ana"),
  ]);
  assert.deepEqual([health.status, channels.status, signup.status], [503, 503, 503]);
  assert.equal(channels.text, '{"error":"unavailable"}');
  assert.match(signup.text, /be reached just now.*value="Ana"/);
  relay.restore();
  await until(async () => (await ana.get("/healthz")).status === 200);
});
