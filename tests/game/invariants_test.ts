/** The invariants that a channel checks in production, each broken as a bug might break it. */

import assert from "node:assert/strict";
import { Recorder } from "../../channel/record/mod.ts";
import { emitOperation } from "../../channel/sim/items/operations.ts";
import { History } from "../../tools/replay/history.ts";
import { replay } from "../../tools/replay/replay.ts";
import { recordingsIn } from "../replay/command.ts";
import { silentLog } from "../support/characters.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { codeOf, heard, Scene, shown } from "./scene.ts";

const pelt = (count) => ({ item: "pelt", refine: 0, count });
const DISCARD = { type: "discard", ...pelt(1) };
const BAG = { training_blade: 1, pelt: 5 };

/** Runs `work` within the next step, as the code of a request would. */
function inNextStep({ world }, work) {
  world.outbox.clear = () => {
    delete world.outbox.clear;
    world.outbox.clear();
    work();
  };
}

const emitting = (changes, options) => ({ scene, player }) =>
  inNextStep(
    scene,
    () => emitOperation(scene.world, player, { reason: "discard", changes }, options),
  );

/** For each, the cause that is logged, and the corruption. */
const BUGS = {
  "a negative count, at a save": [/holds -1 pelt/, ({ player }) => {
    player.held.set("pelt", pelt(-1));
  }],
  "a NaN count, on leaving": [/holds NaN pelt/, ({ player, visitor }) => {
    player.held.set("pelt", pelt(NaN));
    visitor.send({ type: "depart" });
  }],
  "a stack under another's key": [/pelt under the key coin/, ({ player }) => {
    player.held.set("coin", pelt(1));
  }],
  "an overdraft": [/more pelt is reserved than is held/, emitting([pelt(-6)])],
  "half an item": [/not an integer/, emitting([pelt(0.5)])],
  "a cost that is not reserved": [/has not reserved/, emitting([pelt(-1)], { reserved: [] })],
  "a commit of nothing": [/operation 2 committed, but/, ({ scene, player }) => {
    scene.channel.listener.committed(player.characterId, 2);
  }],
  "a repeated sequence number": [/operation 1 came in place of 2/, ({ player, visitor }) => {
    player.lastSequence--;
    visitor.send(DISCARD);
  }],
  "a wrong epoch": [/epoch 9, and its lease 1/, ({ player }) => player.epoch = 9],
};

Deno.test("a broken invariant evicts one character, and saves nothing of it", async (t) => {
  const scene = new Scene();
  const { world, store } = scene;
  const bystander = await scene.player(scene.at(3), { has: { pelt: 100 } });
  const arrive = async () => {
    const visitor = await scene.player(scene.at(0), { has: { pelt: 5 } });
    return { scene, visitor, player: world.playerById[visitor.id] };
  };

  for (const [name, [cause, corrupt]] of Object.entries(BUGS)) {
    await t.step(name, async () => {
      const parts = await arrive();
      const { visitor, player } = parts;
      const stored = store.characters.get(player.characterId);
      const { pelt: before } = shown(bystander);
      corrupt(parts);
      bystander.send(DISCARD);
      scene.run(5);
      assert.equal(store.faults.length, 1);
      assert.match(store.faults.pop(), cause);
      assert.deepEqual(heard(visitor, "bye").map(codeOf), ["unavailable"]);
      assert.equal(store.characters.get(player.characterId), stored);
      assert.deepEqual(world.players.map(({ id }) => id), [bystander.id]);
      assert.equal(scene.stored(bystander).pelt, before - 1);

      const again = await scene.rejoin(player.characterId);
      assert.deepEqual(shown(again), BAG);
      again.send({ type: "depart" });
      scene.tick();
    });
  }

  await t.step(
    "an operation from before the fault is stored, and a gift after it is refused",
    async () => {
      const { visitor, player } = await arrive();
      store.stalled = true;
      scene.ask(visitor, DISCARD);
      player.lastSequence++;
      const { characterId } = player;
      const gift = scene.channel.listener.command({ kind: "give", characterId, ...pelt(7) });
      scene.tick();
      store.stalled = false;
      scene.run(1);
      assert.match(store.faults.pop(), /operation 2 waits in place of 3/);
      assert.deepEqual(await gift, { applied: false, detail: "the player was evicted" });
      assert.deepEqual(scene.stored(visitor), { ...BAG, pelt: 4 });
    },
  );

  await t.step("a replay evicts on the same tick", async () => {
    const { player } = await arrive();
    player.held.set("pelt", pelt(-1));
    await using folder = await temporaryFolder();
    const options = { world, channelId: 1, folder: folder.path, maxBytes: 1e9, log: silentLog };
    const recorder = scene.channel.recorder = new Recorder(options);
    scene.run(5, () => store.faults.length > 0);
    const evictedAt = world.tick;
    scene.run(1);
    await recorder[Symbol.asyncDispose]();
    const lines = [];
    const history = new History(player.name, (line) => lines.push(line));
    const file = await Deno.readFile(recordingsIn(folder.path)[0]);
    assert.equal(replay(file, history).outcome, "complete");
    const { tick, detail } = lines.find(({ event }) => event === "fault");
    assert.deepEqual([tick, detail], [evictedAt, store.faults[0]]);
  });
});
