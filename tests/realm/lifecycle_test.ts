import assert from "node:assert/strict";
import { join } from "node:path";
import { listChannels } from "../../platform/channels/mod.ts";
import { listScheduledBackups, verifyBackup } from "../../platform/operations/mod.ts";
import { spawnProgram } from "../../platform/process.ts";
import { freePorts, isFree } from "../support/ports.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";
import { allPlaying, gather, servingChannels, walk } from "./crowd.ts";

Deno.test("a realm on the embedded database", async (t) => {
  await using realm = await startRealm({
    engine: "embedded",
    env: { PANOPTICO_TOKEN: "", LOG_LEVEL: "debug" },
  });
  await using players = await gather(realm, 1);
  const [player] = players;
  const inFolder = (name) => join(realm.dataFolder, name);
  const token = Deno.readTextFileSync(inFolder("panoptico.token")).trim();
  const databasePid = () => JSON.parse(Deno.readTextFileSync(inFolder("database.json"))).pid;
  const webPid = () => realm.entries.findLast(({ service, pid }) => service === "web" && pid).pid;
  const statusOf = async (url, headers) => {
    const response = await fetch(url, { headers });
    await response.body?.cancel();
    return response.status;
  };
  const portsAreFree = () => Array.from({ length: 12 }, (_, i) => realm.port + i).every(isFree);

  await t.step("prints addresses that answer, and no secret", async () => {
    const printed = realm.log.join("\n");
    assert.ok(printed.includes(realm.url) && printed.includes(realm.panopticoUrl));
    assert.ok(!printed.includes(token) && !printed.includes(new URL(realm.databaseUrl).password));
    assert.equal(await statusOf(`${realm.url}/healthz`), 200);
    await allPlaying(players);
  });

  await t.step("locks its data folder against a second realm", async () => {
    const { code, stderr } = await spawnProgram("tools/start/main.ts", {
      args: ["--no-build", "--data", realm.dataFolder, "--port", String(freePorts(3))],
      env: { DATABASE_URL: "" },
      stdout: "null",
      stderr: "piped",
    }).output();
    assert.match(new TextDecoder().decode(stderr), /^start: the data folder .* is locked .*\n$/);
    assert.equal(code, 1);
  });

  await t.step("makes a backup unasked", async () => {
    const { path } = await until(async () => (await listScheduledBackups(inFolder("backups")))[0]);
    assert.equal((await verifyBackup(path)).rows.realm, 1);
  });

  await t.step("starts a killed site or database again, disconnecting nobody", async () => {
    const [web, database, statuses] = [webPid(), databasePid(), player.history.length];
    for (const pid of [web, database]) Deno.kill(pid, "SIGKILL");
    await until(() => webPid() !== web && databasePid() !== database);
    await until(async () => await statusOf(`${realm.url}/healthz`) === 200);
    await servingChannels(realm, 1);
    assert.equal(player.history.length, statuses);
  });

  await t.step("saves everybody on SIGTERM, and keeps its token", async () => {
    const place = await walk(player);
    realm.process.kill("SIGTERM");
    assert.equal((await realm.process.status).code, 0);
    assert.ok(portsAreFree());
    const stopping = () => realm.entries.filter(({ msg }) => msg === "stopping");
    await until(() => stopping().length === 2);
    // Its own programs get no signal, which on Windows would kill them.
    assert.deepEqual(stopping().map(({ program, reason }) => `${program} ${reason}`), [
      "web asked by its parent",
      "panoptico asked by its parent",
    ]);
    await realm.restart();
    player.retryNow();
    await allPlaying(players);
    assert.deepEqual([player.game.self.x, player.game.self.z], place);
    const authorization = `Bearer ${token}`;
    assert.equal(await statusOf(`${realm.panopticoUrl}/api/state`, { authorization }), 200);
  });

  await t.step("saves everybody and leaves nothing running after kill -9", async () => {
    const place = await walk(player);
    const [before] = await listChannels(realm.database);
    await realm.database.end();
    realm.process.kill("SIGKILL");
    await until(portsAreFree);
    await realm.restart();
    player.retryNow();
    await allPlaying(players, (channel) => channel !== before.id);
    assert.deepEqual([player.game.self.x, player.game.self.z], place);
  });
});
