/** Leaving a channel ends no cooldown and no condition. */

import assert from "node:assert/strict";
import { Faction, Flag } from "../../shared/entity.ts";
import { maxMana } from "../../shared/rules/mod.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { Scene } from "./scene.ts";

const MEND = { type: "useSkill", index: 2 };
const DRINK = { type: "useItem", item: "mana_potion" };

const secondsLeft = ({ game }, key) => (game.cooldowns.get(key).endMs - game.nowMs()) / 1000;

/** Each gives the rig that the player is to join next. */
const WAYS_OUT = {
  "logging in again": (scene, player) => (player.session.closed(), scene),
  "changing channel": (_, player) => (player.send({ type: "depart" }), new Rig()),
  "the ferry": (
    _,
    player,
  ) => (player.send({ type: "ferry", zone: "desert" }), new Rig(1, "desert")),
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  Deno.test(`${way} keeps a skill's and a potion's cooldown, and tells the client`, async () => {
    const scene = new Scene();
    const player = await scene.player(scene.post("ferryman"), {
      ...{ level: 10, weapon: "training_staff", has: { mana_potion: 2 } },
    });
    player.send(MEND);
    assert.ok(scene.run(3, () => player.game.isCoolingDown("mend")));
    player.send(DRINK);
    scene.run(2);
    const before = ["mend", "potion"].map((key) => secondsLeft(player, key));
    const next = leave(scene, player);
    scene.run(0.2);
    const { characterId } = player;
    next.store.characters.set(characterId, scene.store.characters.get(characterId));
    const back = await next.rejoin(characterId);
    ["mend", "potion"].forEach((key, place) =>
      assert.ok(Math.abs(secondsLeft(back, key) - before[place]) < 0.1, key)
    );

    const refusals = [];
    back.game.subscribe(({ type, code }) => type === "notice" && refusals.push(code));
    [MEND, DRINK].forEach(back.send);
    next.run(before[0]);
    assert.deepEqual(refusals, ["coolingDown", "coolingDown"]);
    back.send(MEND);
    assert.ok(next.run(3, () => secondsLeft(back, "mend") > 10));
  });
}

for (const [weapon, index, flag] of [["blade", 2, Flag.Stunned], ["bow", 1, Flag.Slowed]]) {
  Deno.test(`one who comes back is still ${Flag[flag]} and in the fight`, async () => {
    const scene = new Scene();
    const sketch = { level: 10, state: { pvp: true } };
    const attacker = await scene.player(scene.at(0), { ...sketch, weapon: `training_${weapon}` });
    const victim = await scene.player(scene.at(1), { ...sketch, faction: Faction.Ember });
    scene.ask(attacker, { type: "target", id: victim.id }, { type: "useSkill", index });
    assert.ok(scene.run(3, () => victim.game.self.flags & flag));
    scene.channel.roster.dismiss(victim.characterId, "kicked");
    scene.run(0.2);
    const back = await scene.rejoin(victim.characterId);
    const { self } = back.game;
    assert.equal(self.flags & (flag | Flag.Fighting), flag | Flag.Fighting);
    scene.run(5.1);
    assert.equal(self.flags & (flag | Flag.Fighting), 0);
  });
}

Deno.test("a cast that leaving cuts short costs no mana", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0), { level: 10, weapon: "training_staff" });
  scene.ask(player, MEND);
  assert.ok(player.game.mana < maxMana(10));
  player.session.closed();
  scene.run(0.2);
  assert.equal(scene.store.characters.get(player.characterId).state.mana, maxMana(10));
});
