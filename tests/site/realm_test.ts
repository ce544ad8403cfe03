import assert from "node:assert/strict";
import { connect } from "../../platform/database/mod.ts";
import { writeLogo } from "../../platform/realm/logo.ts";
import { writeSetting } from "../../platform/realm/mod.ts";
import { LiveRealmCache } from "../../web/live_realm.ts";
import { addChannel, silence, silentLog } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { startRelay } from "../support/relay.ts";
import { until } from "../support/wait.ts";
import { siteTest } from "./site.ts";

const meta = (html, name) => new RegExp(`="${name}" content="([^"]*)"`).exec(html)?.[1];

siteTest("the site shows what its owner has set", async (site, { database: sql }) => {
  const visitor = site.visitor();
  const page = async (path) => (await visitor.get(path)).text;
  const set = async (settings) => {
    for (const [key, value] of Object.entries(settings)) await writeSetting(sql, key, value);
  };

  // By default.
  const plain = await page("/");
  assert.match(plain, / · Ilha<\/title>.*<svg class="logo".*<h1>Adventure is one tab away/);
  assert.doesNotMatch(plain, /event-banner|href="\/rules"/);
  const picture = await fetch(meta(plain, "og:image"));
  assert.equal((await picture.blob()).type, "image/jpeg");
  assert.match(await page("/rules?lang=pt"), /não publicou regras/);
  await set({ "keep-chat": "36h" });
  assert.match(await page("/privacy"), /30 dias[^]*36 horas/);
  assert.match(await page("/privacy?lang=en"), /30 days[^]*36 hours/);
  assert.equal((await visitor.get("/logo/any.png")).status, 404);
  assert.deepEqual(JSON.parse(await page("/api/status")), {
    ...{ name: "Ilha", players: 0, channels: 0, event: null },
  });

  // Names, links and previews.
  await set({
    "name": "Maré <i>",
    "tagline": 'A "calm" sea',
    "contact": "ana@mare.example",
    "community-url": "https://chat.example/mare",
    "links": "Wiki: https://wiki.example/a,b, Our shop https://shop.example",
    "site-url": "https://mare.example",
    "webhook-url": "https://chat.example/hooks/hush",
    "time-zone": "Asia/Tokyo",
  });
  await visitor.signUp("Ana");
  const home = await page("/");
  assert.match(home, /class="brand"><bdi>Maré &lt;i>.*<h1>Maré &lt;i><\/h1><p>A &quot;calm/);
  assert.match(await page("/play"), /<title>Play · Maré &lt;i><\/title>/);
  const footer = /class="realm-links".*?<\/nav>/.exec(home)[0];
  assert.deepEqual([...footer.matchAll(/href="(.*?)">(.*?)</g)].map((link) => link.slice(1)), [
    ["https://chat.example/mare", "Community"],
    ["https://wiki.example/a,b", "Wiki"],
    ["https://shop.example/", "Our shop"],
    ["/privacy", "Privacy"],
    ["mailto:ana@mare.example", "ana@mare.example"],
  ]);
  const ranking = await page("/leaderboard?from=chat");
  assert.equal(meta(ranking, "og:url"), "https://mare.example/leaderboard");
  assert.equal(meta(ranking, "twitter:description"), "A &quot;calm&quot; sea");

  // Markdown.
  await set({
    rules: "# Ours\n**Be kind** <script>a()</script> [a](javascript:a()) [b](JaVa&#83;cript:a()) " +
      "[c](data:image/png;base64,AA) [d](/privacy) ![e](https://far.example/e.png)",
    privacy: "We keep *little*.",
  });
  const rules = /<article.*<\/article>/s.exec(await page("/rules"))[0];
  assert.deepEqual(rules.match(/<\w[^>]*>/g).slice(2), [
    ...["<h1>", "<p>", "<strong>", '<a href="/privacy">', '<a href="https://far.example/e.png">'],
  ]);
  assert.match(await page("/privacy"), /<h1>Privacy<\/h1>.*<p>We keep <em>little/);

  // The logo.
  const svg = '<svg viewBox="0 0 1 1"><script>alert(1)</script></svg>';
  const first = await writeLogo(sql, { bytes: new TextEncoder().encode(svg), extension: "svg" });
  const drawn = await page("/");
  assert.ok(drawn.includes(`rel="icon" href="/logo/${first}"`));
  assert.match(meta(drawn, "og:image"), /^https:\/\/mare.example\/static\/harbour/);
  const logo = await visitor.get(`/logo/${first}`);
  assert.deepEqual([logo.text, logo.headers.get("content-type")], [svg, "image/svg+xml"]);
  assert.match(logo.headers.get("content-security-policy"), /^default-src 'none'.*; sandbox$/);
  assert.match(logo.headers.get("cache-control"), /immutable/);
  const second = await writeLogo(sql, { bytes: new TextEncoder().encode("new"), extension: "png" });
  assert.equal(meta(await page("/"), "og:image"), `https://mare.example/logo/${second}`);
  const old = await visitor.get(`/logo/${first}`);
  assert.deepEqual([old.text, old.headers.get("cache-control")], ["new", "no-cache"]);

  // An event, and the status.
  await sql`
    insert into scheduled_events (name, starts, ends, time_zone, weekly, xp_rate)
    values ('Festa <b>', '2020-01-01', '2200-01-01', 'UTC', false, 1.5)`;
  assert.match(await page("/?lang=pt"), /Festa &lt;b>.*experiência ×1,5.*até .* 0?9:00 GMT\+9/);
  for (const id of [1, 2, 3]) await addChannel(sql, id, { players: id });
  await silence(sql, 3);
  const status = await site.visitor().get("/api/status", { origin: "https://fan.example" });
  assert.equal(status.headers.get("access-control-allow-origin"), "*");
  const { event, ...rest } = JSON.parse(status.text);
  assert.deepEqual(rest, { name: "Maré <i>", players: 3, channels: 2 });
  assert.deepEqual([event.name, event.endsAt], ["Festa <b>", "2200-01-01T00:00:00.000Z"]);
  for (const path of ["/", "/play", "/privacy", "/api/status"]) {
    assert.doesNotMatch(await page(path), /hush/);
  }
});

databaseTest(
  "settings are read once for many requests, and outlast an outage",
  async (sql, fresh) => {
    using relay = startRelay(fresh.url);
    const pool = connect(relay.url, { queryTimeoutSeconds: 60 });
    await using _ = { [Symbol.asyncDispose]: () => pool.end({ timeout: 0 }) };
    const nameIn = async (cache) => (await cache.current()).settings.name;
    const lasting = await LiveRealmCache.open(pool, silentLog, 3_600_000);
    const eager = await LiveRealmCache.open(pool, silentLog, 0);
    await writeSetting(sql, "name", "First");
    const values = await Promise.all([lasting.current(), lasting.current()]);
    assert.equal(values[0], values[1]);
    await writeSetting(sql, "name", "Second");
    assert.deepEqual([await nameIn(lasting), await nameIn(eager)], ["First", "Second"]);

    relay.cut();
    await writeSetting(sql, "name", "Third");
    assert.equal(await nameIn(eager), "Second");
    relay.restore();
    await until(async () => await nameIn(eager) === "Third", { what: "the new name" });
  },
);
