import assert from "node:assert/strict";
import { ChannelTracker, DEAD_LISTED_MS } from "../../panoptico/status.ts";
import { totalsOf } from "../../panoptico/state.ts";
import { listChannels, removeChannel } from "../../platform/channels/mod.ts";
import { giveOffline } from "../../platform/characters/mod.ts";
import { recordDecision } from "../../platform/supervision/mod.ts";
import { addChannel, addCharacter, silence } from "../support/characters.ts";
import { createTestDatabase, databaseTest } from "../support/database.ts";
import { findProgram } from "../support/programs.ts";
import { startRelay } from "../support/relay.ts";
import { until } from "../support/wait.ts";
import { servePanoptico } from "./panoptico.ts";

const PROMTOOL = findProgram("promtool");

async function promtool(metrics) {
  const child = new Deno.Command(PROMTOOL, {
    args: ["check", "metrics"],
    ...{ stdin: "piped", stdout: "piped", stderr: "piped" },
  }).spawn();
  await new Blob([metrics]).stream().pipeTo(child.stdin);
  const { code, stderr } = await child.output();
  return { code, complaint: new TextDecoder().decode(stderr) };
}

Deno.test("/metrics passes promtool", { ignore: !PROMTOOL }, async () => {
  await using fresh = await createTestDatabase();
  const { database } = fresh;
  await addChannel(database, 1, { players: 3, capacity: 3 });
  await addChannel(database, 2, { zone: "ice", players: 5 });
  await silence(database, 2);
  const ana = await addCharacter(database, "Ana");
  await giveOffline(database, ana, { item: "coin", refine: 0, count: 40 });
  await using panoptico = await servePanoptico(fresh.url);

  const { text } = await panoptico.operator.get("/metrics");
  assert.deepEqual(await promtool(text), { code: 0, complaint: "" });
  assert.notEqual((await promtool(text.replaceAll("made_total", "made"))).code, 0);
  const lines = text.split("\n");
  assert.ok(lines.includes('ilha_channel_players{channel="1",zone="forest"} 3'));
  assert.ok(lines.includes('ilha_channel_tick_p99_seconds{channel="1",zone="forest"} 0.002'));
  assert.ok(lines.includes('ilha_channel_admitting{channel="1",zone="forest"} 0'));
  assert.ok(lines.includes('ilha_items_made_total{item="coin"} 40'));
  assert.ok(lines.includes('ilha_channel_up{channel="2",zone="ice"} 0'));
  assert.ok(!text.includes('ilha_channel_players{channel="2"'));
});

databaseTest("a silent channel stays listed, and a closed one goes", async (database, { url }) => {
  for (const id of [1, 2, 3]) await addChannel(database, id, { players: id });
  await using panoptico = await servePanoptico(url);
  const states = async () => (await panoptico.state()).channels.map(({ state }) => state).join();
  await silence(database, 2);
  await until(async () => await states() === "open,silent,open");
  assert.equal(totalsOf(await panoptico.state()).players, 4);

  await removeChannel(database, 2);
  await removeChannel(database, 3);
  await until(async () => await states() === "open,silent");

  // One that crashes is removed before its heartbeat has had time to go stale.
  await recordDecision(database, {
    action: "remove",
    zone: "forest",
    channelId: 1,
    reason: "died",
  });
  await removeChannel(database, 1);
  await until(async () => await states() === "silent,silent");
  assert.equal((await panoptico.state()).decisions[0].reason, "died");
});

Deno.test("a silent channel names the one that opened in its place", () => {
  const row = (id, ageMs, more) => ({
    id,
    zone: "forest",
    state: "open",
    silentMs: 0,
    ageMs,
    ...more,
  });
  const dead = [row(1, 90_000, { silentMs: 20_000 }), row(2, 90_000, { silentMs: 20_000 })];
  const replacements = (...live) =>
    new ChannelTracker().update([...dead, ...live], [], 0).slice(0, 2).map(({ replacedBy }) =>
      replacedBy
    );
  const others = [
    row(3, 90_000),
    row(4, 9000, { zone: "ice" }),
    row(5, 9000, { state: "starting" }),
  ];
  assert.deepEqual(replacements(...others), [undefined, undefined]);
  assert.deepEqual(replacements(...others, row(6, 9000), row(7, 8000)), [6, 7]);
});

databaseTest("a dead channel is forgotten in the end", async (database) => {
  await addChannel(database, 1);
  await silence(database, 1);
  const tracker = new ChannelTracker();
  const [{ silentMs }] = tracker.update(await listChannels(database), [], 0);
  assert.equal(tracker.update([], [], DEAD_LISTED_MS)[0].silentMs, silentMs + DEAD_LISTED_MS);
  assert.deepEqual(tracker.update([], [], DEAD_LISTED_MS + 1), []);
});

databaseTest("Postgres refuses a write by the panoptico", async (database, { url }) => {
  await using panoptico = await servePanoptico(url);
  // Turns one of its reads into a write, as a mistake in its code would.
  await database.unsafe(`
    create table scribbles (n integer);
    create function scribble() returns bigint language sql
      as 'insert into scribbles values (1) returning 1::bigint';
    alter table item_totals rename to true_totals;
    create view item_totals as select 'coin' as item, scribble() as made, 0 as destroyed`);
  await until(() => panoptico.log.some((line) => line.includes("in a read-only transaction")));
  assert.equal((await database`select from scribbles`).count, 0);
  await database`select * from item_totals`;
  assert.equal((await database`select from scribbles`).count, 1);
});

databaseTest("a role that may only read is enough for it", async (database, { url }) => {
  const role = `reader_${crypto.randomUUID().slice(0, 8)}`;
  await addChannel(database, 1);
  await database.unsafe(`create role ${role} login password 'reader' in role pg_read_all_data`);
  try {
    const readerUrl = Object.assign(new URL(url), { username: role, password: "reader" }).href;
    await using panoptico = await servePanoptico(readerUrl);
    assert.equal((await panoptico.state()).channels.length, 1);
  } finally {
    await database.unsafe(`drop role ${role}`);
  }
}, { engine: "postgres" });

databaseTest("without its database it says so, and recovers", async (database, { url }) => {
  await addChannel(database, 1, { players: 3 });
  using relay = startRelay(url);
  await using panoptico = await servePanoptico(relay.url);
  relay.cut();
  await until(async () => !(await panoptico.state()).databaseUp);
  assert.equal((await panoptico.state()).channels.length, 1);
  const { text } = await panoptico.operator.get("/metrics");
  assert.deepEqual(text.match(/^ilha.*/gm), ["ilha_database_up 0"]);

  relay.restore();
  await until(async () => (await panoptico.state()).databaseUp);
  const history = JSON.parse((await panoptico.operator.get("/api/history")).text);
  assert.deepEqual(new Set(history.map(({ players }) => players)), new Set([undefined, 3]));
});
