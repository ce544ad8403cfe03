/** The supervisor on a real database, with a launcher that only takes notes. */

import assert from "node:assert/strict";
import { listChannels, retireChannel } from "../../platform/channels/mod.ts";
import { createLog } from "../../platform/log.ts";
import { readLeader, recentDecisions, recordDecision } from "../../platform/supervision/mod.ts";
import { addChannel } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { until } from "../../tests/support/wait.ts";
import { LocalLauncher } from "./local_launcher.ts";
import { DEFAULT_POLICY } from "./policy.ts";
import { Supervisor } from "./supervisor.ts";

const POLICY = { ...DEFAULT_POLICY, minChannels: { forest: 1, desert: 0, ice: 0 } };
const IDLE = { cores: 2, busyPercent: 0, freeMb: 4000 };

function supervise(db, overrides = {}) {
  const started = [];
  const launcher = {
    start: (id) => (started.push(id), Promise.resolve({ id, host: "elsewhere", pid: 7 })),
    stop: () => false,
    kill: () => {},
    ending: () => undefined,
    machine: () => IDLE,
    ...overrides,
  };
  const supervisor = new Supervisor(db, launcher, POLICY, createLog("test", () => {}));
  return Object.assign(supervisor, { started });
}

bothEnginesTest("of several supervisors one acts, until it resigns", async (db) => {
  const rivals = [supervise(db), supervise(db), supervise(db)];
  await Promise.all(rivals.map((rival) => rival.round()));
  const [channel, ...others] = await listChannels(db);
  assert.deepEqual([channel.host, channel.pid, others], ["elsewhere", 7, []]);
  assert.deepEqual(rivals.flatMap(({ started }) => started), [channel.id]);
  const [{ action, channelId, reason }] = await recentDecisions(db, 10);
  assert.deepEqual([action, channelId], ["open", channel.id]);
  assert.match(reason, /below its minimum/);

  const { holder } = await readLeader(db);
  await rivals.find(({ started }) => started.length > 0).resign();
  const heir = rivals.find(({ started }) => started.length === 0);
  await heir.round();
  assert.notEqual((await readLeader(db)).holder, holder);
  assert.deepEqual(heir.started, []);
});

databaseTest("a supervisor that stalls and loses the lead acts no more", async (db) => {
  const heir = supervise(db);
  const stalling = supervise(db, {
    async machine() {
      await db`update supervisor set beat_at = now() - interval '1 minute'`;
      await heir.round();
      return IDLE;
    },
  });
  await assert.rejects(stalling.round(), /another supervisor took over/);
  assert.deepEqual([stalling.started.length, heir.started.length], [0, 1]);
  assert.equal((await listChannels(db)).length, 1);
});

databaseTest(
  "a channel that cannot be launched leaves no row, and is not tried again at once",
  async (db) => {
    const supervisor = supervise(db, { start: () => Promise.reject(new Error("no such file")) });
    await assert.rejects(supervisor.round(), /no such file/);
    await supervisor.round();
    assert.equal((await recentDecisions(db, 10)).length, 1);
    assert.deepEqual(await listChannels(db), []);
  },
);

databaseTest(
  "a channel out of the launcher's reach is drained through the database",
  async (db) => {
    for (const id of [1, 2]) await addChannel(db, id);
    await retireChannel(db, 1, "drain");
    const supervisor = supervise(db);
    await supervisor.round();
    await supervisor.round();
    const commands = await db`select channel_id, command from channel_commands`;
    assert.deepEqual([...commands], [{ channelId: 1, command: { kind: "drain" } }]);

    // The command expires in an outage, and the channel beats on.
    await db`delete from channel_commands`;
    await until(async () => {
      await db`update channels set beat_at = now()`;
      await supervisor.round();
      return (await db`select from channel_commands where channel_id = 1`).count;
    }, { everyMs: 300 });
  },
);

databaseTest("only the newest thousand decisions are kept", async (db) => {
  await db`
    insert into supervisor_decisions (action, zone, reason)
    select 'hold', 'ice', 'old' from generate_series(1, 1000)`;
  await recordDecision(db, { action: "hold", zone: "ice", channelId: null, reason: "new" });
  const kept = await recentDecisions(db, 2000);
  assert.deepEqual([kept.length, kept[0].reason], [1000, "new"]);
});

databaseTest("a pid that has gone to another program is never signalled", async (db) => {
  await using bystander = new Deno.Command(Deno.execPath(), {
    args: ["eval", "await new Response(Deno.stdin.readable).text()"],
    stdin: "piped",
  }).spawn();
  const launcher = new LocalLauncher(db, () => []);
  const leftOver = { id: 1, host: Deno.hostname(), pid: bystander.pid };
  assert.equal(await launcher.ending(leftOver), "is gone");
  assert.equal(await launcher.stop(leftOver), false);
  await launcher.kill(leftOver);
  await bystander.stdin.close();
  assert.equal((await bystander.status).code, 0);
});
