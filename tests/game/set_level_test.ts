import assert from "node:assert/strict";
import { levelStart, playerStats } from "../../shared/rules/mod.ts";
import { heard, Scene } from "./scene.ts";

function setLevel(scene, { characterId }, level) {
  const result = scene.channel.listener.command({ kind: "set_level", characterId, level });
  scene.run(1);
  return result;
}

Deno.test("a level that an operator sets is shown once it commits", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  scene.store.stalled = true;
  assert.deepEqual(await setLevel(scene, player, 20), { applied: true });
  assert.deepEqual([player.game.progress.level, player.game.progress.experience], [1, 0]);
  scene.store.stalled = false;
  scene.run(1);
  const { progress, self } = player.game;
  assert.deepEqual([progress.level, progress.experience], [20, levelStart(20)]);
  assert.equal(self.hp, playerStats(20, {}).hp);
  assert.deepEqual(scene.store.ledger.map(({ reason }) => reason), ["set_level"]);
});

Deno.test("a lowered level stays low, and takes off the gear that needs more", async () => {
  const scene = new Scene();
  const [weapon, armor, helm] = ["opal_bow", "opal_armor", "copper_helm"]
    .map((item) => ({ item, refine: 0 }));
  const player = await scene.player(scene.at(0), {
    level: 30,
    has: { opal_bow: 1, opal_armor: 1, copper_helm: 1 },
    state: { equipment: { weapon, armor, helm } },
  });
  await setLevel(scene, player, 2);
  scene.run(5);
  assert.deepEqual(player.game.equipment, { weapon: { item: "training_blade", refine: 0 }, helm });
  const { level, state } = scene.store.characters.get(player.characterId);
  assert.deepEqual([player.game.progress.level, level, state.experience], [2, 2, levelStart(2)]);
  assert.deepEqual(heard(player, "flourish"), []);
});

Deno.test("no level is set while saving is delayed", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  scene.store.congested = true;
  const refusal = { applied: false, detail: "saving is delayed" };
  assert.deepEqual(await setLevel(scene, player, 5), refusal);
});
