/** What mobs do besides their attack, the skills that answer it, and named items. */

import assert from "node:assert/strict";
import { strike } from "../../channel/sim/combat/damage.ts";
import { chase } from "../../channel/sim/mobs/aggression.ts";
import { markCircles } from "../../channel/sim/mobs/circles.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { ability } from "../../shared/content/abilities.ts";
import { EFFECTS } from "../../shared/content/effects.ts";
import { gearOf, ITEMS, RECIPES, skillsOf, WEAPON_KINDS } from "../../shared/content/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { heard, Scene } from "./scene.ts";

const blows = (player) =>
  heard(player, "hit").filter(({ target, kind }) => target === player.id && kind !== "heal");
const use = (scene, player, target) => {
  scene.ask(player, { type: "target", id: target }, { type: "useSkill", index: 0 });
  scene.run(0.5);
};

function carrying(scene, spot, key, more = {}) {
  const weapon = WEAPON_KINDS.find((kind) => skillsOf(kind).some((skill) => skill.key === key));
  const state = { loadout: { [weapon]: [key] } };
  return scene.player(spot, { level: 30, weapon: `training_${weapon}`, state, ...more });
}

function wearing(scene, spot, item, more = {}) {
  const state = { equipment: { [gearOf(item).slot]: { item, refine: 0 } } };
  return scene.player(spot, { level: 30, has: { [item]: 1, potion: 1 }, state, ...more });
}

function party(scene, ...members) {
  for (const { game, send } of members.slice(1)) {
    scene.ask(members[0], { type: "invite", name: game.self.name });
    send({ type: "answerInvite", accept: true });
  }
  scene.tick();
}

Deno.test("each weapon has six skills, the last of which comes near level 30", () => {
  for (const weapon of WEAPON_KINDS) {
    assert.deepEqual([skillsOf(weapon).length, skillsOf(weapon).at(-1).level >= 28], [6, true]);
  }
});

Deno.test("a ring spares its middle, a pool hurts each second, and a shared blow is divided", async () => {
  const scene = new Scene();
  const mob = scene.mob("boar", scene.at(0));
  const players = [];
  for (const east of [2, 7, 8]) players.push(await scene.player(scene.at(east), { level: 30 }));
  const landed = (fields, target = players[1]) => {
    players.forEach((player) => player.heard.length = 0);
    scene.world.fighters.target[mob] = target.id;
    markCircles(scene.world, mob, ability({ power: 60, ...fields }));
    scene.run(5, () => players.forEach(({ send }) => send({ type: "target", id: 0 })));
    return players.map((player) => blows(player).map(({ amount }) => amount));
  };
  const [inside, [whole]] = landed({ at: "self", radiusTiles: 10, safeTiles: 4 });
  assert.deepEqual(inside, []);
  assert.deepEqual(
    landed({ radiusTiles: 2, lingerSeconds: 2 }, players[0]).map(({ length }) => length),
    [3, 0, 0],
  );
  assert.deepEqual(landed({ shared: true }), [[], [Math.ceil(whole / 2)], [Math.ceil(whole / 2)]]);
});

Deno.test("a burst is announced as its mob dies, and lands after the corpse would have gone", async () => {
  const scene = new Scene();
  const ana = await scene.player(scene.at(1), { level: 30 });
  const mob = scene.mob("puffball", scene.at(0), { hp: 1 });
  scene.run(0.3);
  scene.ask(ana, { type: "target", id: mob });
  scene.run(3);
  assert.deepEqual([heard(ana, "telegraph").map(({ kind }) => kind), blows(ana).length], [
    ["burst"],
    1,
  ]);
});

Deno.test("healing and summoning are announced as harmless, and an interrupt breaks them", async () => {
  const scene = new Scene();
  const ana = await carrying(scene, scene.at(5), "hushing_shot");
  const mob = scene.mob("pack_mother", scene.at(0), { hp: 60_000 });
  scene.run(0.3);
  scene.ask(ana, { type: "target", id: mob });
  scene.run(6, () => heard(ana, "casting").length > 0);
  use(scene, ana, mob);
  scene.run(3);
  assert.deepEqual(heard(ana, "casting").map(({ kind }) => kind), ["summon"]);
  assert.deepEqual([heard(ana, "broken").length, scene.world.ai.summoners.size], [1, 0]);
  scene.run(16, () => scene.world.ai.summoners.size > 0);
  assert.equal(scene.world.ai.summoners.size, 2);
});

Deno.test("a taunt turns a mob and halves its blows, and a ward absorbs them for the party", async () => {
  const scene = new Scene();
  const { world } = scene;
  const [ana, bea] = [
    await carrying(scene, scene.at(3), "challenge"),
    await carrying(scene, scene.at(-3), "ward"),
  ];
  party(scene, ana, bea);
  const mob = scene.mob("boar", scene.at(0), { hp: 60_000 });
  world.fighters.attack[mob] = 129;
  chase(world, mob, world.playerById[bea.id]);
  use(scene, ana, 0);
  assert.equal(world.fighters.target[mob], ana.id);
  scene.run(3, () => blows(ana).length > 0);
  use(scene, bea, 0);
  scene.run(3, () => blows(ana).length > 1);
  assert.deepEqual(blows(ana).map(({ amount }) => amount), [50, 0]);
  assert.ok(ana.game.selfHas(Flag.Shielded) && bea.game.selfHas(Flag.Shielded));
});

Deno.test("a rush closes in from afar, and a parting shot leaps away", async () => {
  const scene = new Scene();
  const mob = scene.mob("boar", scene.at(0), { hp: 60_000 });
  const apart = [];
  for (const [key, spot] of [["rush", scene.at(11)], ["parting_shot", scene.at(0, 3)]]) {
    const player = await carrying(scene, spot, key);
    scene.world.fighters.stunnedUntil[mob] = 1e6;
    use(scene, player, mob);
    apart.push(Math.round(distanceBetween(player.game.self, scene.at(0))));
  }
  assert.deepEqual(apart, [2, 9]);
});

Deno.test("a boss takes less from a crowd, and each of it still earns the whole kill", async () => {
  const scene = new Scene();
  const { world } = scene;
  const boss = scene.mob("treant", scene.at(0));
  const players = [];
  while (players.length < 20) {
    players.push(await scene.player(scene.at(9, players.length / 4), { level: 12 }));
  }
  for (const { id } of players) strike(world, id, boss, 1);
  scene.run(0.6);
  const before = world.fighters.hp[boss];
  const full = strike(world, players[0].id, boss, 10);
  assert.equal(before - world.fighters.hp[boss], full / 4);
  while (world.fighters.hp[boss] > 0) {
    for (const { id } of players) if (world.fighters.hp[boss] > 0) strike(world, id, boss, 20);
  }
  const earned = new Set(world.players.map(({ experience }) => experience));
  assert.equal(earned.size, 1);
});

Deno.test("there are twelve named items, each with its own effect and no recipe", () => {
  const named = ITEMS.filter(({ effects }) => effects);
  assert.deepEqual(
    named.flatMap(({ effects }) => Object.keys(effects)).sort(),
    Object.keys(EFFECTS).sort(),
  );
  assert.deepEqual([named.length, named.filter(({ key }) => RECIPES.has(key))], [12, []]);
});

Deno.test("named items do what they say", async (t) => {
  const scene = new Scene();
  const { world } = scene;
  const { fighters } = world;
  const [mob, other] = [0, 1].map((south) => scene.mob("boar", scene.at(0, south), { hp: 60_000 }));
  async function check(item, test) {
    await t.step(item, async () => {
      const player = await wearing(scene, scene.at(1.5), item);
      for (const [south, id] of [mob, other].entries()) {
        placeBody(world, id, scene.at(0).x, scene.at(0, south).z);
        fighters.hp[id] = 60_000;
        fighters.stunnedUntil[id] = 1e6;
      }
      scene.run(0.3);
      await test(
        player,
        player.id,
        () => scene.ask(player, { type: "target", id: mob }) && scene.run(0.6),
      );
      scene.channel.roster.dismiss(player.characterId, "moved");
      scene.tick();
    });
  }
  await check("gull_feather", (_, id) => assert.equal(fighters.pace[id], 5.75));
  await check("lamprey_tooth", (_, id) => {
    fighters.hp[id] = 100;
    assert.equal(100 + 0.06 * strike(world, id, mob, 10), fighters.hp[id]);
  });
  await check("noon_ember", (_, id) => {
    const least = () => Math.min(...[1, 2, 3, 4].map(() => strike(world, id, mob, 10)));
    const plain = least();
    fighters.hp[mob] = 15_000;
    assert.equal(least(), Math.ceil(plain * 1.4));
  });
  await check("storm_eye", (_, id) => {
    const amounts = Array.from({ length: 400 }, () => strike(world, id, mob, 1));
    const criticals = amounts.filter((amount) => amount > Math.min(...amounts)).length;
    assert.ok(criticals > 90 && criticals < 150, `${criticals}`);
  });
  await check("castaways_coat", (_, id) => {
    strike(world, mob, id, 1e4);
    assert.equal(fighters.hp[id], 0.4 * fighters.maxHp[id]);
    strike(world, mob, id, 1e4);
    assert.equal(fighters.hp[id], 0);
  });
  await check("root_crown", (player) => {
    fighters.target[mob] = player.id;
    markCircles(world, mob, ability({ delaySeconds: 0.2, power: 1, stunSeconds: 3 }));
    scene.run(0.5);
    assert.deepEqual([blows(player).length, player.game.selfHas(Flag.Stunned)], [1, false]);
  });
  await check("tidecallers_hood", (player) => {
    use(scene, player, mob);
    assert.equal(heard(player, "cooldown")[0].ticks, Math.round(150 * 0.85));
  });
  await check("wreckers_cutlass", (_, __, attack) => {
    attack();
    assert.ok(fighters.hp[other] < 60_000 && fighters.hp[mob] < fighters.hp[other]);
  });
  await check("squall", (_, __, attack) => {
    attack();
    assert.ok(fighters.slowedUntil[mob] > world.tick);
  });
  await check("icicle_mail", (player) => {
    fighters.stunnedUntil[mob] = 0;
    chase(world, mob, world.playerById[player.id]);
    scene.run(4, () => blows(player).length > 0);
    assert.equal(fighters.hp[mob], 60_000 - 0.6 * blows(player)[0].amount);
  });
  await check("drowned_flask", async (player, id) => {
    const friend = await scene.player(scene.at(5), { level: 30 });
    party(scene, player, friend);
    fighters.hp[id] = fighters.hp[friend.id] = 100;
    scene.ask(player, { type: "useItem", item: "potion" });
    assert.equal(heard(friend, "hit").find(({ target }) => target === friend.id).amount, 120);
  });
  await check("keepers_staff", (_, id) => {
    world.playerById[id].mana = 0;
    strike(world, id, mob, 1e4);
    assert.equal(world.playerById[id].mana, 0.15 * 195);
  });
});
