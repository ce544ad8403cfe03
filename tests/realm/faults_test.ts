import assert from "node:assert/strict";
import { linesOf, spawnProgram, stopChild } from "../../platform/process.ts";
import { readLeader } from "../../platform/supervision/mod.ts";
import { processExists } from "../../platform/wrappers.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { allPlaying, decisionsOf, gather, servingChannels } from "./crowd.ts";

Deno.test("a realm mends itself", async (t) => {
  await using realm = await startRealm({
    args: ["--no-panoptico", "--hung-seconds", "8", "--grace-seconds", "0"],
  });
  await using players = await gather(realm, 5);
  await allPlaying(players);

  await t.step("after kill -9 of a channel, its players come back by themselves", async () => {
    const [dead] = await servingChannels(realm, 1);
    Deno.kill(dead.pid, "SIGKILL");
    await allPlaying(players, (channel) => channel !== dead.id);
    assert.ok((await decisionsOf(realm)).includes("remove: its process was killed by SIGKILL"));
  });

  await t.step("a killed supervisor's successor adopts what is running", async () => {
    const [[before], decisions] = [await servingChannels(realm, 1), await decisionsOf(realm)];
    const statuses = players.map(({ history }) => history.length);
    const killed = await readLeader(realm.database);
    Deno.kill(killed.pid, "SIGKILL");
    await until(async () => (await readLeader(realm.database)).pid !== killed.pid);
    const { ageMs } = (await servingChannels(realm, 1))[0];
    await until(async () => (await servingChannels(realm, 1))[0].ageMs > ageMs + 1500);
    assert.equal((await servingChannels(realm, 1))[0].pid, before.pid);
    assert.deepEqual(await decisionsOf(realm), decisions);
    assert.deepEqual(players.map(({ history }) => history.length), statuses);
  });

  await t.step("a second supervisor stands by, and stops no channel when it leaves", async () => {
    const [before] = await servingChannels(realm, 1);
    const second = spawnProgram("channel/supervisor/main.ts", {
      env: { DATABASE_URL: realm.databaseUrl, LOG_LEVEL: "info" },
      stderr: "piped",
    });
    const { value: firstLine } = await linesOf(second.stderr).next();
    assert.equal((await stopChild(second, 60_000)).code, 0);
    assert.equal(JSON.parse(firstLine).msg, "standing by");
    assert.equal((await servingChannels(realm, 1))[0].pid, before.pid);
  });

  await t.step("a hung channel, though adopted, is killed and replaced", async () => {
    const [hung] = await servingChannels(realm, 1);
    Deno.kill(hung.pid, "SIGSTOP");
    await allPlaying(players, (channel) => channel !== hung.id);
    await until(() => !processExists(hung.pid));
    assert.ok((await decisionsOf(realm)).some((line) => line.startsWith("remove: silent for")));
  });

  await t.step("SIGTERM of the only channel tells its players why", async () => {
    const [leaving] = await servingChannels(realm, 1);
    for (const { history } of players) history.length = 0;
    Deno.kill(leaving.pid, "SIGTERM");
    await allPlaying(players, (channel) => channel !== leaving.id);
    for (const { history } of players) assert.equal(history[0].reason, "shuttingDown");
  });
});
