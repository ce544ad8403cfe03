/** The request table, and the answers to requests that carry an id. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { startRecording } from "../../channel/record/mod.ts";
import { setFlag } from "../../channel/sim/entities/entities.ts";
import { createSocial } from "../../channel/social/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { CLIENT_MESSAGES } from "../../shared/protocol/mod.ts";
import { replay } from "../../tools/replay/replay.ts";
import { FaultRandom } from "../../tools/simulate/fault_random.ts";
import { HostileRequests } from "../../tools/simulate/hostile_requests.ts";
import { addChannel, addCharacter, lease, silentLog } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { until } from "../support/wait.ts";
import { heard, Scene } from "./scene.ts";

const BUY = { type: "buy", item: "small_potion", count: 1 };
const answersOf = (player) => player.heard.filter((event) => "requestId" in event);
const summaryOf = (player) =>
  answersOf(player).map(({ requestId, code = "done" }) => `${requestId} ${code}`);

Deno.test("done follows the commit and the reply, and a refusal is no notice", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.post("smith"), { has: { coin: 999, copper: 99 } });
  scene.store.stalled = true;
  const refine = { type: "refine", item: "training_blade", refine: 0, acceptRisk: false };
  const requests = [refine, refine, { type: "setPvp", on: true }];
  assert.deepEqual(scene.ask(player, ...requests.map((r, requestId) => ({ ...r, requestId }))), []);
  scene.run(1);
  assert.deepEqual(summaryOf(player), ["1 busy", "2 done"]);
  scene.store.stalled = false;
  scene.run(0.2);
  assert.deepEqual(summaryOf(player).slice(2), ["0 done"]);
  assert.equal(player.heard[player.heard.indexOf(answersOf(player)[2]) - 1].type, "forged");
  assert.deepEqual(scene.ask(player, BUY), ["tooFar"]);
});

Deno.test("what succeeds with a notice, or leaves the channel, is done", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  await scene.player(scene.at(1));
  const invite = { type: "invite", name: "Player2", requestId: 1 };
  assert.deepEqual(scene.ask(player, invite, { type: "depart", requestId: 2 }), ["inviteSent"]);
  player.send({ type: "recall", requestId: 3 });
  await until(() => player.session.isEnded);
  assert.deepEqual(summaryOf(player), ["1 done", "2 done", "3 busy"]);
});

Deno.test("a new connection gets no answer that was meant for the last", async () => {
  const scene = new Scene();
  const old = await scene.player(scene.at(0), { has: { timber: 2 } });
  scene.store.stalled = true;
  scene.ask(old, { type: "discard", item: "timber", refine: 0, count: 1, requestId: 1 });
  old.send({ type: "revive", requestId: 2 });
  scene.channel.listener.committed(old.characterId, 2);
  const joined = scene.rejoin(old.characterId);
  const events = [];
  scene.visitors.at(-1).game.subscribe((event) => events.push(event));
  await joined;
  scene.run(0.2);
  assert.ok(events.some(({ type }) => type === "welcome"));
  assert.deepEqual(answersOf({ heard: events }), []);
});

Deno.test("a ping with an id is malformed", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  player.send({ type: "ping", stamp: 1, requestId: 1 });
  assert.deepEqual(heard(player, "bye"), [{ type: "bye", code: "malformed" }]);
});

databaseTest("every request with an id gets exactly one answer, and replays", async (database) => {
  await addChannel(database, 1);
  const scene = new Scene(
    1,
    (audience) => createSocial({ database, channelId: 1, log: silentLog, audience }),
  );
  await using folder = await temporaryFolder();
  const players = [];
  for (const role of ["smith", "merchant", "elder"]) {
    await lease(database, await addCharacter(database, `Player${players.length + 1}`));
    const has = { coin: 50_000, copper: 900, timber: 900, small_potion: 900 };
    players.push(Object.assign(await scene.player(scene.post(role), { has }), { asked: [] }));
  }
  setFlag(scene.world, players[2].id, Flag.Dead, true);
  const recorder = scene.channel.recorder = startRecording(scene.world, 1, {
    record: folder.path,
    log: silentLog,
  });
  const names = ["Player1", "Player2", "Player3"];
  const types = new Set();

  const burst = fc.record({
    player: fc.nat(2),
    count: fc.oneof(fc.nat(6), fc.nat(80)),
    stalled: fc.boolean(),
    congested: fc.boolean(),
    ticks: fc.nat(20),
  });
  const property = fc.asyncProperty(
    fc.nat(),
    fc.array(burst, { maxLength: 6 }),
    async (seed, bursts) => {
      const random = new FaultRandom([seed]);
      for (const { player: index, count, ticks, ...store } of bursts) {
        const player = players[index];
        const hostile = new HostileRequests(player.game, random, names);
        for (const request of Array.from({ length: count }, () => hostile.next())) {
          if (["ping", "depart", "ferry"].includes(request.type)) continue;
          if (random.chance(0.2)) player.send(request);
          else player.send({ ...request, requestId: player.asked.push(request.type) - 1 });
        }
        Object.assign(scene.store, store);
        scene.run(ticks / 30);
      }
      Object.assign(scene.store, { stalled: false, congested: false });
      await until(() => {
        scene.run(0.5);
        return players.every((player) => answersOf(player).length >= player.asked.length);
      }, { everyMs: 1 });
      scene.run(2);
      for (const player of players) {
        const ids = answersOf(player).map(({ requestId }) => requestId).sort((a, b) => a - b);
        assert.deepEqual(ids, [...player.asked.keys()]);
        for (const type of player.asked) types.add(type);
      }
    },
  );
  await fc.assert(property, { seed: 13, numRuns: 90, endOnFailure: true });
  await scene.channel.social.close();
  await recorder[Symbol.asyncDispose]();

  const untried = Object.keys(CLIENT_MESSAGES).filter((type) => !types.has(type));
  assert.deepEqual(untried, ["hello", "ping", "ferry", "depart"]);
  const outcomes = new Set(players.flatMap(answersOf).map(({ code = "done" }) => code));
  for (const code of ["done", "tooFast", "dead", "savingDelayed"]) {
    assert.ok(outcomes.has(code), code);
  }
  // How many ticks pass while the database answers, and so how many files there are, varies.
  const replays = [...Deno.readDirSync(folder.path)]
    .map(({ name }) => replay(readFileSync(join(folder.path, name))));
  assert.deepEqual([...new Set(replays.map(({ outcome }) => outcome))], ["complete"]);
  assert.equal(replays.reduce((sum, { ticks }) => sum + ticks, players.length), scene.world.tick);
});
