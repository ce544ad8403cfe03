/** The launcher against a stand-in for Nomad's API. `deno task test:cluster` has the real one. */

import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { createLog } from "../../platform/log.ts";
import { spawnProgram } from "../../platform/process.ts";
import { recentDecisions } from "../../platform/supervision/mod.ts";
import { addChannel } from "../../tests/support/characters.ts";
import { databaseTest } from "../../tests/support/database.ts";
import { until } from "../../tests/support/wait.ts";
import { NomadApi } from "./nomad_api.ts";
import { NomadLauncher } from "./nomad_launcher.ts";
import { channelMeta } from "./options.ts";
import { DEFAULT_POLICY } from "./policy.ts";
import { Supervisor } from "./supervisor.ts";

const TOKEN = "a-token";
const log = createLog("test", () => {});
const channel = (id) => ({ id, host: "", pid: 0 });

class StandIn {
  jobs = [{ ID: "ilha", Status: "running", Stop: false }];
  allocations = [];
  nodes = [{ ID: "n1", Status: "ready", Drain: false, SchedulingEligibility: "eligible" }];
  dispatched = [];
  /** Answers every request instead, while it is set. */
  fault;
  nowMs = 0;
  #server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    (request) => this.fault?.() ?? this.#answer(request),
  );

  launcher(token = TOKEN) {
    const NOMAD_ADDR = `http://127.0.0.1:${this.#server.addr.port}`;
    const api = new NomadApi({ NOMAD_ADDR, NOMAD_TOKEN: token, NOMAD_NAMESPACE: "games" });
    const metaFor = (zone) => channelMeta({ capacity: 40, seed: { ice: 9 } }, zone);
    return new NomadLauncher({ api, job: "ilha", metaFor, log, nowMs: () => this.nowMs });
  }

  addJob(label, ClientStatus, Status = "running") {
    const job = { ID: `ilha/dispatch-${label}-1700-${this.jobs.length}`, Status, Stop: false };
    const allocation = {
      JobID: job.ID,
      NodeID: "n1",
      NodeName: "east",
      ClientStatus,
      CreateIndex: 1,
    };
    this.jobs.push(job);
    if (ClientStatus) this.allocations.push(allocation);
    return { job, allocation };
  }

  /** Moves the clock a second at a time, with the launcher in use, until the condition holds. */
  until(launcher, condition) {
    return until(async () => {
      this.nowMs += 1000;
      return await condition(await launcher.machine());
    }, { what: String(condition), everyMs: 10 });
  }

  async #answer(request) {
    const { pathname, searchParams } = new URL(request.url);
    if (
      request.headers.get("x-nomad-token") !== TOKEN || searchParams.get("namespace") !== "games"
    ) {
      return new Response("Permission denied", { status: 403 });
    }
    const [, , collection, id] = pathname.split("/").map(decodeURIComponent);
    if (request.method === "GET") return Response.json(this[collection]);
    if (request.method === "DELETE") {
      this.jobs.find(({ ID }) => ID === id).Stop = true;
      return Response.json({});
    }
    const { IdPrefixTemplate, Meta } = await request.json();
    this.dispatched.push(Meta);
    return Response.json({ DispatchedJobID: this.addJob(IdPrefixTemplate).job.ID });
  }

  [Symbol.asyncDispose]() {
    return this.#server.shutdown();
  }
}

Deno.test("a channel is dispatched with its settings, and given up if no node takes it", async () => {
  await using nomad = new StandIn();
  const launcher = nomad.launcher();
  const launched = await launcher.start(7, "ice");
  await launcher.start(8, "desert");
  assert.deepEqual(nomad.dispatched, [
    { id: "7", zone: "ice", seed: "9", capacity: "40" },
    { id: "8", zone: "desert", seed: "2", capacity: "40" },
  ]);
  assert.equal(await launcher.ending(launched), undefined);
  assert.match(await nomad.until(launcher, () => launcher.ending(launched)), /no Nomad node/);
  assert.ok(nomad.nowMs > 15_000);
});

Deno.test("a dispatch that is refused counts as that channel's end, until it is removed", async () => {
  await using nomad = new StandIn();
  const launcher = nomad.launcher("wrong");
  const launched = await launcher.start(7, "ice");
  assert.match(await launcher.ending(launched), /^could not be dispatched: .* with 403/);
  await launcher.kill(launched);
  assert.equal(await launcher.ending(launched), undefined);
});

Deno.test("running jobs are adopted, and only their own end counts as an ending", async () => {
  await using nomad = new StandIn();
  const [lost, crashing, stopping] = [1, 12, 3].map((id) => nomad.addJob(id, "running"));
  nomad.addJob(4, "failed", "dead");
  const launcher = nomad.launcher();
  await launcher.machine();
  assert.equal(await launcher.stop(channel(3)), true);
  assert.deepEqual([lost, crashing, stopping].map(({ job }) => job.Stop), [false, false, true]);
  lost.allocation.ClientStatus = "lost";
  crashing.allocation.ClientStatus = "failed";
  stopping.allocation.ClientStatus = "complete";
  await nomad.until(launcher, () => launcher.ending(channel(12)));
  assert.deepEqual(
    await Promise.all([1, 12, 3, 4, 5].map((id) => launcher.ending(channel(id)))),
    [undefined, "failed on east", "ended on east", undefined, undefined],
  );
});

Deno.test("a channel on a node that Nomad can't see is out of reach, or given up if it never beat", async () => {
  await using nomad = new StandIn();
  const { job } = nomad.addJob(1, "unknown");
  nomad.nodes[0].Status = "disconnected";
  const launcher = nomad.launcher();
  assert.match((await launcher.machine()).unavailable, /no Nomad node is ready/);
  assert.deepEqual([await launcher.stop(channel(1)), job.Stop], [false, false]);
  assert.equal(await launcher.ending({ id: 1, host: "east", pid: 40 }), undefined);
  assert.match(await launcher.ending(channel(1)), /placed on east, which Nomad has lost/);
  nomad.nodes.push({ ...nomad.nodes[0], ID: "n2", Status: "ready" });
  nomad.allocations.unshift({ ...nomad.allocations[0], NodeID: "n2", CreateIndex: 2 });
  await nomad.until(launcher, async () => await launcher.ending(channel(1)) === undefined);
});

Deno.test("a kill is kept until Nomad can be told, and a hung Nomad delays no round", async () => {
  await using nomad = new StandIn();
  const { job } = nomad.addJob(1, "running");
  const launcher = nomad.launcher();
  await launcher.machine();
  const hang = Promise.withResolvers();
  let waiting = 0;
  nomad.fault = () => (waiting++, hang.promise.then(() => new Response("", { status: 500 })));
  await nomad.until(launcher, () => waiting > 0);
  await launcher.kill(channel(1));
  assert.equal(await launcher.ending(channel(1)), undefined);
  hang.resolve();
  await nomad.until(launcher, ({ unavailable }) => unavailable);
  assert.deepEqual([await launcher.stop(channel(1)), job.Stop], [false, false]);
  nomad.fault = undefined;
  await nomad.until(launcher, ({ unavailable }) => job.Stop && !unavailable);
});

Deno.test("each way in which Nomad is of no use is named", async () => {
  await using nomad = new StandIn();
  const reason = async (token) => (await nomad.launcher(token).machine()).unavailable;
  assert.equal(await reason(), undefined);
  assert.match(await reason("wrong"), /with 403: Permission denied$/);
  nomad.jobs = [];
  assert.equal(await reason(), "Nomad has no job ilha");
  nomad.fault = () => new Response("<html>");
  assert.match(await reason(), /is not Nomad's$/);
  nomad.fault = () => new Response(null, { status: 307, headers: { location: "/elsewhere" } });
  assert.match(await reason(), /with 307/);
  nomad.fault = () => new Response("\x1b[2J".repeat(1000), { status: 500 });
  assert.match(await reason(), /^\P{Cc}{1,300}$/u);
  const launcher = nomad.launcher();
  await nomad[Symbol.asyncDispose]();
  assert.match((await launcher.machine()).unavailable, /^Nomad at 127.0.0.1:\d+ is unreachable/);
});

databaseTest("a draining node's channel is retired, and waits for somewhere to go", async (db) => {
  await using nomad = new StandIn();
  await addChannel(db, 1);
  const { job } = nomad.addJob(1, "running");
  Object.assign(nomad.nodes[0], { Drain: true, SchedulingEligibility: "ineligible" });
  const policy = { ...DEFAULT_POLICY, minChannels: { forest: 1, desert: 0, ice: 0 } };
  const launcher = nomad.launcher();
  const supervisor = new Supervisor(db, launcher, policy, log);
  const round = async () => {
    await db`update channels set beat_at = now()`;
    await supervisor.round();
  };
  for (let i = 0; i < 3; i++) await round();
  assert.deepEqual((await listChannels(db)).map(({ retire }) => retire), ["drain"]);
  assert.deepEqual((await recentDecisions(db, 9)).map(({ reason }) => reason), [
    "to replace channel 1, but no Nomad node is ready and eligible",
  ]);

  nomad.nodes.push({ ID: "n2", Status: "ready", Drain: false, SchedulingEligibility: "eligible" });
  await nomad.until(launcher, ({ unavailable }) => !unavailable);
  await round();
  assert.deepEqual([nomad.dispatched.length, job.Stop], [1, false]);
  await db`update channels set state = 'open', capacity = 40 where id <> 1`;
  await round();
  assert.equal(job.Stop, true);
});

Deno.test("the supervisor names what is wrong with its Nomad settings", async () => {
  const cases = [
    [[], "", /NOMAD_ADDR is not set/],
    [[], "nomad:4646", /NOMAD_ADDR must look like/],
    [["--transport", "ws"], "", /'--nomad-job <NAME>' cannot be used with option '--transport/],
  ];
  for (const [args, NOMAD_ADDR, message] of cases) {
    const child = spawnProgram("channel/supervisor/main.ts", {
      args: ["--nomad-job", "ilha", ...args],
      env: { NOMAD_ADDR, DATABASE_URL: "" },
      stopsWith: "nothing",
      stderr: "piped",
    });
    assert.match(await new Response(child.stderr).text(), message);
    assert.equal((await child.status).code, 1);
  }
});
