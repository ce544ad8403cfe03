/**
 * One host, as docs/operators/deploy.md sets it up: the release, the units, real Caddy and a
 * browser.
 */

import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { Player } from "../browser/player.ts";
import { servingChannels } from "../realm/crowd.ts";
import { hasBrowser, launchBrowser } from "../support/browser.ts";
import { until } from "../support/wait.ts";
import { Host } from "./host.ts";
import { environmentFile, install, startCaddy, writeSettings } from "./installation.ts";
import { isolatedTest } from "./isolation.ts";
import { runOneshot, startUnit } from "./units.ts";

const SITE = "https://localhost";
const host = Host.here;

/** The addresses and ports on which anything listens. */
async function listeners() {
  const lines = (await host.run(["ss", "-Hltn"])).trim().split("\n");
  return lines.map((line) => /(\S+):(\d+)\s/.exec(line))
    .map(([, address, port]) => ({ address, port: Number(port) }));
}

/** Sends the request line as it is written, which `fetch` would tidy first. */
async function ask(authority, path, headers = "") {
  using socket = await Deno.connectTls({ hostname: "localhost", port: 443, caCerts: [authority] });
  const request = `GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${headers}\r\n`;
  await socket.write(new TextEncoder().encode(request));
  const text = await new Response(socket.readable).text();
  return { status: Number(text.split(" ")[1]), text };
}

async function checkPrivacy(authority, { database, secrets }) {
  const [channel] = await listChannels(database);
  const bearer = { authorization: `Bearer ${secrets.PANOPTICO_TOKEN}` };
  const header = `Authorization: ${bearer.authorization}\r\n`;
  for (const url of ["http://127.0.0.1:8001/api/state", channel.portraitUrl]) {
    await until(async () => (await fetch(url, { headers: bearer })).ok, { what: url });
  }
  const open = (await listeners()).filter(({ address }) => address !== "127.0.0.1");
  assert.deepEqual(open.map(({ port }) => port).sort(), [443, 80]);
  assert.ok(!(await listeners()).some(({ port }) => port === 2019), "Caddy's admin endpoint is on");

  const portraitPort = new URL(channel.portraitUrl).port;
  const paths = [
    ...[8001, 5432, portraitPort, 8000, 80, 443, 8052, 18002, 80020].map((n) => `/channel/${n}`),
    ...["/api/state", "/metrics", "/channel/8001/api/state", "/channel/8001/metrics"],
    ...["/channel/8002/../8001", "/channel/8002%2f..%2f8001", "/channel/%38%30%30%31"],
    ...["/channel/8002@127.0.0.1:8001", "/channel/8001?/channel/8002", "/channel/8002%0a"],
  ];
  for (const path of paths) {
    const { status } = await ask(authority, path, header);
    assert.equal(status, 404, path);
  }
  // A channel refuses plain HTTP with 426, and Caddy reports a free port of the range with 502.
  for (let port = 8002; port <= 8051; port++) {
    const { status } = await ask(authority, `/channel/${port}`);
    assert.equal(status, port === channel.port ? 426 : 502, `port ${port}`);
  }
}

async function play(authority, installation, supervisor) {
  await using browser = await launchBrowser();
  // `ask` checks the certificate; the browser has no way to be given one authority.
  const options = { ignoreHTTPSErrors: true, viewport: { width: 480, height: 320 } };
  const player = await Player.signUp(browser, { url: SITE }, "Marina", options);
  await player.walk("KeyW", 1);
  assert.equal(player.page.url(), `${SITE}/play`);
  const [cookie] = await player.page.context().cookies();
  assert.deepEqual([cookie.secure, cookie.httpOnly], [true, true]);
  const [channel] = await listChannels(installation.database);
  assert.equal(channel.url, "wss://localhost/channel/8002");
  assert.equal((await player.state()).place.channel, channel.id);
  const policy = /^content-security-policy: (.*)$/im.exec(
    (await ask(authority, "/play", `Cookie: ${cookie.name}=${cookie.value}\r\n`)).text,
  )[1];
  assert.match(policy, /connect-src 'self' wss:\/\/localhost(;|$)/);
  assert.deepEqual(player.page.errors, []);
  assert.ok(supervisor.log.some((line) => line.includes('"transport":"direct"')));
}

isolatedTest(import.meta.url, "one host with TLS", ["caddy", "systemd-analyze"], async (test) => {
  const installation = await install("127.0.0.1");
  const { database, secrets } = installation;
  writeSettings(host, "localhost", {
    SUPERVISOR_FLAGS: "--min-channels desert=0,ice=0 --slow-seconds 3600",
  });
  host.write("/etc/ilha/secrets.env", environmentFile(secrets));
  const [web, supervisor] = ["web", "supervisor"].map((name) =>
    startUnit(host, `ilha-${name}.service`)
  );
  const authority = await startCaddy(host);
  await servingChannels({ database }, 1);
  const panoptico = startUnit(host, "ilha-panoptico.service");
  await until(async () => (await ask(authority, "/healthz")).status === 200);

  await test.step("systemd accepts the units, and rates each service as well confined", async () => {
    const units = "cd /etc/systemd/system; systemd-analyze";
    assert.equal(await host.sh(`${units} verify --man=no ilha*[a-ce-z] caddy.service 2>&1`), "");
    // It fails above an exposure of 2.0 out of 10.
    await host.sh(`${units} security --offline=yes --threshold=20 ilha-*.service`);
  });

  await test.step("plain HTTP is sent to HTTPS", async () => {
    const response = await fetch("http://localhost/login", { redirect: "manual" });
    assert.equal(response.headers.get("location"), `${SITE}/login`);
  });

  await test.step("the proxy reaches the site, the channels' ports and nothing else", () =>
    checkPrivacy(authority, installation));

  await test.step({
    name: "a browser signs up and plays over https and wss",
    ignore: !hasBrowser,
    fn: () => play(authority, installation, supervisor),
  });

  await test.step("the backup unit writes a backup, and drops those a week old", async () => {
    await host.sh("touch -d '8 days ago' /var/lib/ilha/ilha-old.backup.gz");
    await runOneshot(host, "ilha-backup.service");
    const names = [...Deno.readDirSync("/var/lib/ilha")].map(({ name }) => name);
    assert.match(names.join(), /^ilha-\d[^,]*\.backup\.gz$/);
  });

  await test.step("SIGTERM to the units' main processes stops everything cleanly", async () => {
    const endings = await Promise.all([web, panoptico, supervisor].map((unit) => unit.stop()));
    assert.deepEqual(endings.map(({ code }) => code), [0, 0, 0]);
    assert.deepEqual(await listChannels(database), []);
    assert.deepEqual((await listeners()).map(({ port }) => port).sort(), [443, 5432, 80]);
  });
});
