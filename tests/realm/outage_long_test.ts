import assert from "node:assert/strict";
import { createTestDatabase } from "../support/database.ts";
import { startRealm } from "../support/realm.ts";
import { startRelay } from "../support/relay.ts";
import { sleep, until } from "../support/wait.ts";
import { allPlaying, decisionsOf, gather, servingChannels, walk } from "./crowd.ts";

Deno.test("a minute without Postgres disconnects nobody, and loses nothing", async () => {
  await using server = await createTestDatabase();
  using relay = startRelay(server.url);
  await using realm = await startRealm({ databaseUrl: relay.url, args: ["--no-panoptico"] });
  await using players = await gather(realm, 5);
  await allPlaying(players);
  const [before] = await servingChannels(realm, 1);
  const statuses = players.map(({ history }) => history.length);

  // Here the time that passes is the test: first the server hangs, then it is down.
  relay.freeze();
  await sleep(25_000);
  relay.cut();
  await sleep(35_000);
  const [x, z] = await walk(players[0]);
  relay.restore();

  await until(async () => {
    const [saved] = await server
      .database`select state->'position' as position from characters where id = ${players[0].id}`;
    return Math.hypot(saved.position.x - x, saved.position.z - z) < 0.25;
  });
  await using newcomers = await gather(realm, 1);
  await allPlaying(newcomers);
  assert.equal((await servingChannels(realm, 1))[0].pid, before.pid);
  assert.equal((await decisionsOf(realm)).length, 1);
  assert.deepEqual(players.map(({ history }) => history.length), statuses);
});
