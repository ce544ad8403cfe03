/**
 * `deno task test:cluster`. A control host and two nodes, each in namespaces of its own, run the
 * shipped units, Nomad configuration, job and Caddyfile. The test's own host has Postgres, the
 * site and the bots.
 */

import assert from "node:assert/strict";
import { listChannels, retireChannel } from "../../platform/channels/mod.ts";
import { decisionsOf } from "../realm/crowd.ts";
import { until } from "../support/wait.ts";
import { Host } from "./host.ts";
import { environmentFile, install, startCaddy, writeSettings } from "./installation.ts";
import { isolatedTest } from "./isolation.ts";
import { configureAgent, installNomad, NomadOperator, startAgent } from "./nomad.ts";
import { assertNothingLost, hireOwners } from "./owners.ts";
import { startUnit } from "./units.ts";

const [HERE, CONTROL] = ["10.77.0.1", "10.77.0.2"];
const CAPACITY = 6;
const SUPERVISOR_FLAGS = `--capacity ${CAPACITY} --min-channels desert=0,ice=0 ` +
  "--open-percent 100 --slow-seconds 3600 --grace-seconds 5";

const soon = (condition) => until(condition, { timeoutMs: 180_000, everyMs: 250 });

async function bootNode(name, address, mhz) {
  const node = await Host.boot(name, address);
  writeSettings(node, address);
  // The same room on any machine.
  const own = `client {
    servers = ["${CONTROL}"]
    meta { ilha_domain = "${address}" }
    cpu_total_compute = ${mhz}
  }`;
  configureAgent(node, "client", own);
  return Object.assign(node, { agent: await startAgent(node), authority: await startCaddy(node) });
}

/** Each node's Caddy has an authority of its own, made after this process read the system's. */
function trustNodes(nodes) {
  const client = Deno.createHttpClient({ caCerts: nodes.map((node) => node.authority) });
  globalThis.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(url, { protocols, client });
    }
  };
}

async function bootCluster() {
  await Host.makeNetwork(HERE);
  const { database, secrets } = await install(HERE);
  await installNomad();
  const control = await Host.boot("control", CONTROL);
  configureAgent(control, "server");
  const server = await startAgent(control);
  const nomad = new NomadOperator(`http://${CONTROL}:4646`);
  await nomad.bootstrap();
  // With one channel on each, Nomad prefers the larger: even just after its death.
  const nodes = await Promise.all([
    bootNode("east", "10.77.0.3", 9000),
    bootNode("west", "10.77.0.4", 6000),
  ]);
  trustNodes(nodes);
  const NOMAD_TOKEN = await nomad.setUp(secrets);
  await soon(async () => (await nomad.get("nodes")).filter((n) => n.Status === "ready").length > 1);
  for (const host of [Host.here, control]) {
    writeSettings(host, "localhost", { SUPERVISOR_FLAGS });
    host.write("/etc/ilha/secrets.env", environmentFile(secrets));
  }
  control.write("/etc/ilha/nomad.env", environmentFile({ NOMAD_ADDR: nomad.address, NOMAD_TOKEN }));
  startUnit(Host.here, "ilha-web.service");
  const supervisor = startUnit(control, "ilha-supervisor.service");
  return { database, secrets, control, server, nodes, nomad, NOMAD_TOKEN, supervisor };
}

/** The names of the hosts on which the bots play, once all do. Waits until they are `wanted`. */
function playingOn({ database, bots }, wanted) {
  return soon(async () => {
    const rows = await listChannels(database);
    const hostOf = ({ client }) => rows.find(({ id }) => id === client.game.place.channel).host;
    return bots.every((bot) => bot.isPlaying) &&
      [...new Set(bots.map(hostOf))].sort().join() === wanted;
  });
}

const hostsOf = async ({ database }) => (await listChannels(database)).map(({ host }) => host);
const joinsOf = ({ bots }) => bots.map((bot) => bot.joins);
const decided = (cluster, pattern) =>
  soon(async () => (await decisionsOf(cluster)).some((line) => pattern.test(line)));

async function botsOn({ database, bots }, name) {
  const ids = (await listChannels(database)).filter(({ host }) => host === name).map((c) => c.id);
  return bots.filter(({ client }) => ids.includes(client.game.place.channel));
}

/** Waits until each bot has had this many more seconds' worth of messages, at one a tick at most. */
function playOn({ bots }, seconds) {
  const goals = bots.map(({ client }) => client.traffic.frames + 30 * seconds);
  return soon(() => bots.every(({ client }, i) => client.traffic.frames >= goals[i]));
}

/** A job that started twice would be a second process with the same channel id. */
async function assertNoTwins({ nomad }) {
  const jobs = (await nomad.get("allocations")).filter(({ TaskStates }) => TaskStates?.channel).map(
    ({ JobID }) => JobID,
  );
  assert.deepEqual(jobs, [...new Set(jobs)]);
}

const STEPS = {
  async "bots fill a channel on each node, each at the address that it advertises"(cluster) {
    const { database, nodes, secrets } = cluster;
    await soon(async () => (await fetch("http://127.0.0.1:8000/healthz")).ok);
    cluster.bots = await hireOwners(database, "http://127.0.0.1:8000", 2 * CAPACITY);
    await playingOn(cluster, "east,west");
    for (const { host, url, port, portraitUrl, capacity } of await listChannels(database)) {
      const { address } = nodes.find(({ name }) => name === host);
      assert.deepEqual([url, capacity], [`wss://${address}/channel/${port}`, CAPACITY]);
      assert.equal(new URL(portraitUrl).hostname, address);
      const headers = { authorization: `Bearer ${secrets.PANOPTICO_TOKEN}` };
      await soon(async () => (await fetch(portraitUrl, { headers })).ok);
      await assert.rejects(Deno.connect({ hostname: address, port }), /refused/);
    }
  },

  async "no job or command line holds a secret, and the supervisor's token reads none"(cluster) {
    const { nomad, secrets, NOMAD_TOKEN } = cluster;
    const jobs = await Promise.all(
      (await nomad.get("jobs")).map(({ ID }) => nomad.get(`job/${encodeURIComponent(ID)}`)),
    );
    const processes = await Host.here.run(["ps", "-eww", "-o", "user,args"]);
    assert.equal(processes.match(/^ilha .*--zone forest.*--public-url wss:/gm).length, 2);
    const password = new URL(secrets.DATABASE_URL).password;
    for (const secret of [password, secrets.PANOPTICO_TOKEN, NOMAD_TOKEN]) {
      assert.ok(!(processes + JSON.stringify(jobs)).includes(secret));
    }
    const headers = { "x-nomad-token": NOMAD_TOKEN };
    const read = await fetch(`${nomad.address}/v1/var/nomad/jobs/ilha-channel`, { headers });
    const body = JSON.stringify({ Job: jobs[0] });
    const submit = await fetch(`${nomad.address}/v1/jobs`, { method: "POST", headers, body });
    assert.deepEqual([read.status, submit.status], [403, 403]);
  },

  async "a new supervisor adopts the channels, and nobody notices"(cluster) {
    const joins = joinsOf(cluster);
    assert.equal((await cluster.supervisor.stop()).code, 0);
    cluster.supervisor = startUnit(cluster.control, "ilha-supervisor.service");
    await soon(() => cluster.supervisor.log.some((line) => line.includes('"leading"')));
    await playOn(cluster, 3);
    assert.deepEqual(joinsOf(cluster), joins);
  },

  async "draining a node opens a channel on the other, and only then moves its players"(cluster) {
    await cluster.nomad.drain("east", "-enable", "-deadline", "10m");
    await playingOn(cluster, "west");
    await soon(async () => (await hostsOf(cluster)).join() === "west,west");
    const [opened, closed] = (await decisionsOf(cluster)).slice(-2);
    assert.match(`${opened}\n${closed}`, /^open: to replace .*\nclose: .* asked for a drain/);
    await soon(async () => (await cluster.nomad.get("nodes")).every(({ Drain }) => !Drain));
    assert.equal(cluster.bots.flatMap((bot) => bot.crossings).length, CAPACITY);
    await assertNothingLost(cluster.database, cluster.bots);
  },

  async "a channel that crashes is replaced, by the supervisor alone"(cluster) {
    await cluster.nomad.drain("east", "-disable");
    const [{ pid }] = await listChannels(cluster.database);
    await cluster.nodes[1].sh(`kill -KILL ${pid}`);
    await decided(cluster, /^remove: its process failed on west/);
    await playingOn(cluster, "east,west");
    await assertNothingLost(cluster.database, cluster.bots);
    assert.deepEqual((await hostsOf(cluster)).sort(), ["east", "west"]);
  },

  async "a drain with no time left moves the players too, and Nomad starts no twin"(cluster) {
    const { database, nomad } = cluster;
    const movers = await botsOn(cluster, "east");
    const farewells = movers.map(({ client }) => {
      const codes = [];
      client.game.subscribe((event) => event.type === "bye" && codes.push(event.code));
      return codes;
    });
    await nomad.drain("east", "-enable", "-force");
    await playingOn(cluster, "west");
    assert.deepEqual(farewells, movers.map(() => ["moved"]));
    await assertNothingLost(database, cluster.bots);
    await assertNoTwins(cluster);
    await nomad.offer("east", "-enable");
    await retireChannel(database, (await listChannels(database))[0].id, "restart");
    await playingOn(cluster, "east,west");
    await soon(async () => (await hostsOf(cluster)).sort().join() === "east,west");
  },

  async "without Nomad the channels carry on, and what was wanted happens on its return"(cluster) {
    const { database, control, nodes } = cluster;
    const joins = joinsOf(cluster);
    await cluster.nomad.offer("east", "-disable");
    await cluster.server.stop("SIGKILL");
    await nodes[0].agent.stop("SIGKILL");
    const old = (await listChannels(database)).find(({ host }) => host === "west");
    await retireChannel(database, old.id, "restart");
    await decided(cluster, /^hold: to replace channel \d+, but Nomad .* is unreachable/);
    await playOn(cluster, 10);
    await startAgent(nodes[0]);
    await playOn(cluster, 20);
    assert.deepEqual(joinsOf(cluster), joins);
    // A player in a fight may not leave, so every one of them asks.
    await soon(() => {
      if (joinsOf(cluster).some((count, i) => count > joins[i])) return true;
      for (const { client } of cluster.bots) client.switchChannel(client.game.place.channel);
    });
    await playingOn(cluster, "east,west");

    const kept = (await listChannels(database)).find(({ host }) => host === "east");
    await startAgent(control);
    await soon(async () => (await listChannels(database)).every(({ id }) => id !== old.id));
    await playingOn(cluster, "east,west");
    assert.equal((await listChannels(database)).find(({ id }) => id === kept.id).pid, kept.pid);
    await cluster.nomad.offer("east", "-enable");
  },

  async "a node is killed, and its players continue on the other with nothing lost"(cluster) {
    const { database, bots, nodes } = cluster;
    const victims = await botsOn(cluster, "east");
    assert.equal(victims.length, CAPACITY);
    const gains = () => victims.reduce((sum, bot) => sum + bot.gains, 0);
    const [gainsBefore, crossed] = [gains(), victims.map((bot) => bot.crossings.length)];
    await until(() => gains() >= gainsBefore + 3, { timeoutMs: 180_000, everyMs: 1 });
    await nodes[0].cutPower();
    await playingOn(cluster, "west");
    assert.deepEqual(victims.map((bot) => bot.crossings.length - 1), crossed);
    await assertNothingLost(database, bots);
    await soon(async () => (await hostsOf(cluster)).join() === "west,west");
    const running = async () =>
      (await cluster.nomad.get("jobs")).filter((job) =>
        job.ParentID && !job.Stop && job.Status !== "dead"
      );
    await soon(async () => (await running()).length === 2);
    await assertNoTwins(cluster);
  },

  async "a channel for which no node has room is given up, with that reason"(cluster) {
    await cluster.nomad.run(["job", "run", "-var", "cpu_mhz=9000", "channel.nomad.hcl"]);
    const joins = joinsOf(cluster);
    await retireChannel(cluster.database, (await listChannels(cluster.database))[0].id, "restart");
    await decided(cluster, /^remove: its process found no Nomad node with room/);
    assert.deepEqual(joinsOf(cluster), joins);
  },
};

isolatedTest(import.meta.url, "many hosts on Nomad", ["nomad", "caddy"], async (test) => {
  const cluster = await bootCluster();
  for (const [name, step] of Object.entries(STEPS)) {
    if (!await test.step(name, () => step(cluster))) {
      console.log(cluster.supervisor.log.join("\n"));
      break;
    }
  }
  console.log((await decisionsOf(cluster)).join("\n"));
  await Promise.all(cluster.bots.map((bot) => bot.stop()));
});
