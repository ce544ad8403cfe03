import assert from "node:assert/strict";
import { listChannels } from "../../platform/channels/mod.ts";
import { startRealm } from "../support/realm.ts";
import { sleep, until } from "../support/wait.ts";
import { allPlaying, decisionsOf, gather, servingChannels } from "./crowd.ts";

const QUIET = ["--no-panoptico", "--empty-seconds", "2"];

Deno.test("channels open as players come, a queue forms, and they close as players go", async () => {
  await using realm = await startRealm({
    args: [...QUIET, "--capacity", "5", "--max-channels", "2"],
  });
  await using first = await gather(realm, 4);
  await allPlaying(first);
  assert.equal((await decisionsOf(realm)).length, 1);

  await using second = await gather(realm, 6);
  await allPlaying(second);
  await servingChannels(realm, 2);
  assert.match((await decisionsOf(realm))[1], /^open: \d+ of 5 seats are wanted/);

  await using late = await gather(realm, 1);
  await until(() => late[0].status.position === 1);
  await until(async () => (await decisionsOf(realm)).some((line) => /^hold: .*maximum/.test(line)));
  await first.leave();
  await allPlaying(late);

  await Promise.all([second.leave(), late.leave()]);
  await servingChannels(realm, 1);
  assert.match((await decisionsOf(realm)).at(-1), /^close: empty for/);
});

Deno.test("a slow but half-empty channel gets a sibling", async () => {
  await using realm = await startRealm({
    args: [...QUIET, "--capacity", "10", "--slow-seconds", "1", "--empty-seconds", "600"],
  });
  await using players = await gather(realm, 5);
  await allPlaying(players);
  const [{ id, pid }] = await listChannels(realm.database);

  // Like a noisy neighbour, take the processor from it again and again.
  const decision = await until(async () => {
    Deno.kill(pid, "SIGSTOP");
    await sleep(80).finally(() => Deno.kill(pid, "SIGCONT"));
    return (await decisionsOf(realm))[1];
  }, { everyMs: 20 });
  assert.match(decision, new RegExp(`^open: channel ${id} is slow: .* of 10 seats`));
  await servingChannels(realm, 2);
});

Deno.test("an island with no channel gets one for its first traveller", async () => {
  await using realm = await startRealm({ args: QUIET });
  await using players = await gather(realm, 1);
  const [player] = players;
  await allPlaying(players);
  await players.leave();
  await until(async () => {
    const moved = await realm.database`
      update characters set zone = 'ice', state = '{}' where channel_id is null`;
    return moved.count === 1;
  });
  player.ended = player.run();
  await allPlaying(players);
  assert.equal(player.game.place.zone, "ice");
  await players.leave();
  await servingChannels(realm, 0, "ice");
});
