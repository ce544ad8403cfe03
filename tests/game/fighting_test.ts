import assert from "node:assert/strict";
import { AUTO_ATTACKS, SKILLS } from "../../shared/content/mod.ts";
import { Action, EntityKind, Faction, Flag } from "../../shared/entity.ts";
import { distanceBetween, levelStart, WIND_UP_SECONDS } from "../../shared/rules/mod.ts";
import { heard, Scene, shown } from "./scene.ts";

const target = (id) => ({ type: "target", id });
const skill = (index) => ({ type: "useSkill", index });
const isDead = (scene, id) => scene.world.fighters.hp[id] === 0;

Deno.test("a click closes in, kills, and brings experience and loot; the mob is back in 20 s", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(-5));
  const slime = scene.mob("slime", scene.at(5));
  player.send(target(slime));
  assert.ok(scene.run(15, () => isDead(scene, slime)));
  player.send({ type: "moveTo", x: player.game.entities.get(slime).x, z: scene.centre.z });
  scene.run(19.5);
  assert.ok(player.game.progress.experience > 0 && shown(player).coin > 0);
  assert.deepEqual(shown(player), scene.stored(player));
  assert.equal(scene.world.mobs.size, 0);
  scene.run(1);
  assert.equal(scene.world.mobs.size, 1);
});

Deno.test("helping is never stealing: each has its own experience and its own drops", async () => {
  const earnings = async (count) => {
    const scene = new Scene();
    const slime = scene.mob("slime", scene.at(0), { hp: 100 });
    for (let n = 0; n < count; n++) await scene.player(scene.at(6, n), { weapon: "training_bow" });
    for (const player of scene.visitors) player.send(target(slime));
    scene.run(20, () => isDead(scene, slime));
    scene.tick();
    const owners = new Set(scene.world.drops.values().map(({ owner }) => owner));
    assert.equal(owners.size, count);
    return scene.visitors.map(({ game }) => game.progress.experience);
  };
  const [alone] = await earnings(1);
  assert.deepEqual(await earnings(3), [alone, alone, alone]);
});

Deno.test("moving cancels a cast, and gives back its mana and its cooldown", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0), { weapon: "training_staff" });
  const { mana } = player.game;
  scene.ask(player, target(scene.mob("slime", scene.at(8), { hp: 5000 })), skill(0));
  assert.equal(player.game.self.action, Action.Cast);
  assert.ok(player.game.mana < mana);
  assert.deepEqual(scene.ask(player, { type: "moveTo", ...scene.at(1) }), ["interrupted"]);
  assert.equal(player.game.mana, mana);
  assert.ok(!player.game.isCoolingDown("fireball"));
});

Deno.test("range is checked again at impact", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(-6), { weapon: "training_staff" });
  const slime = scene.mob("slime", scene.at(3));
  scene.ask(player, target(slime), skill(0));
  scene.world.bodies.x[slime] += 5;
  scene.run(1.1);
  assert.deepEqual([heard(player, "notice").at(-1).code, heard(player, "hit")], ["tooFar", []]);
});

Deno.test("every skill that hurts, but for a taunt, beats the auto-attacks that it takes the place of", () => {
  const blows = SKILLS.filter(({ power, tauntSeconds }) => power && !tauntSeconds);
  for (const { key, weapon, power, castSeconds } of blows) {
    const auto = AUTO_ATTACKS[weapon];
    const seconds = Math.max(auto.intervalSeconds, castSeconds ?? WIND_UP_SECONDS);
    assert.ok(power / seconds > 1.3 * auto.power / auto.intervalSeconds, key);
  }
});

Deno.test("with its skills, each weapon deals a third more in a minute than without", async () => {
  for (const weapon of ["training_blade", "training_bow", "training_staff"]) {
    const dealt = async (skills) => {
      const scene = new Scene();
      const player = await scene.player(scene.at(0), { weapon, level: 10 });
      const slime = scene.mob("slime", scene.at(1.5), { hp: 60_000 });
      player.send(target(slime));
      for (let turn = 0; turn < 240; turn++) {
        if (skills) player.send(skill(turn % (weapon === "training_staff" ? 2 : 3)));
        scene.run(0.25);
      }
      return 60_000 - scene.world.fighters.hp[slime];
    };
    const gain = await dealt(true) / await dealt(false);
    assert.ok(gain > 4 / 3, `${weapon}: ${gain}`);
  }
});

Deno.test("the weakest mob still hurts the best armour", async () => {
  const scene = new Scene();
  const armor = { item: "opal_armor", refine: 10 };
  const player = await scene.player(scene.at(0), {
    level: 30,
    has: [{ ...armor, count: 1 }],
    state: { equipment: { armor } },
  });
  player.send(target(scene.mob("slime", scene.at(1), { hp: 60_000 })));
  assert.deepEqual(player.game.equipment.armor, armor);
  assert.ok(scene.run(3, () => player.game.self.hp < player.game.self.maxHp));
});

Deno.test("a wolf notices, calls its pack, gives up at its leash and comes home healed", async () => {
  const scene = new Scene();
  const { fighters, bodies } = scene.world;
  const home = { ...scene.at(0), radiusTiles: 3 };
  const [first, second] = [0, 2].map((east) =>
    scene.mob("wolf", scene.at(east), { home, hp: 5000 })
  );
  const player = await scene.player(scene.at(-10), { weapon: "training_bow", level: 30 });
  assert.ok(!scene.run(2, () => fighters.target[first]));
  player.send(target(first));
  assert.ok(scene.run(2, () => fighters.target[first] === player.id));
  assert.equal(fighters.target[second], player.id);

  scene.run(3);
  await Promise.race([
    scene.channel.listener.command({ kind: "unstick", characterId: player.characterId }),
    scene.tick(),
  ]);
  assert.ok(fighters.hp[first] < 5000);
  assert.ok(scene.run(11, () => fighters.hp[first] === 5000));
  assert.ok(bodies.distanceTo(first, home.x, home.z) <= home.radiusTiles);

  const young = await scene.player({ x: bodies.x[first] + 2, z: bodies.z[first] });
  const isNoticed = () =>
    fighters.target[first] === young.id || fighters.target[second] === young.id;
  assert.ok(!scene.run(1, isNoticed), "one who has only just arrived is left alone");
  young.send({ type: "target", id: 0 });
  assert.ok(scene.run(1, isNoticed));
});

Deno.test("death costs a little experience, and revival is in the village, whole", async () => {
  const scene = new Scene();
  const experience = levelStart(2) + 50;
  const player = await scene.player(scene.at(0), { level: 2, state: { experience } });
  scene.mob("bear", scene.at(1));
  assert.ok(scene.run(30, () => player.game.self.flags & Flag.Dead));
  assert.deepEqual(scene.ask(player, { type: "moveTo", ...scene.at(3) }), ["dead"]);
  scene.ask(player, { type: "revive" });
  const { self, progress } = player.game;
  assert.deepEqual([self.hp, progress.level, progress.experience], [self.maxHp, 2, experience - 6]);
  assert.ok(distanceBetween(self, scene.world.terrain.layout.spawn) < 3);
  assert.deepEqual(scene.ask(player, { type: "depart" }), []);
});

const WAYS_OUT = {
  "closing the page": (_, player) => player.session.closed(),
  "signing out everywhere": ({ channel }, { characterId }) =>
    channel.listener.command({ kind: "kick", characterId, reason: "signed_out" }),
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  Deno.test(`${way} in a fight is no escape`, async () => {
    const scene = new Scene();
    const player = await scene.player(scene.at(0), { level: 8 });
    scene.mob("bear", scene.at(1));
    assert.ok(scene.run(20, () => player.game.self.flags & Flag.Fighting));
    assert.deepEqual(scene.ask(player, { type: "depart" }), ["inFight"]);
    const { hp } = player.game.self;
    leave(scene, player);
    assert.ok(!scene.run(3.5, () => scene.world.players.length === 0));
    assert.ok(scene.run(1, () => scene.world.players.length === 0));
    assert.ok(scene.store.characters.get(player.characterId).state.hp < hp);
  });
}

Deno.test("players fight only across factions, outside the village, and when both agree", async () => {
  const hurts = async ({ faction = Faction.Ember, mine = true, theirs = true, village }) => {
    const scene = new Scene();
    const spot = village ? scene.world.terrain.layout.spawn : scene.at(0);
    const attacker = await scene.player(spot, { state: { pvp: mine } });
    const victim = await scene.player(spot, { faction, state: { pvp: theirs } });
    scene.ask(attacker, target(victim.id), skill(0));
    return scene.run(3, () => victim.game.self.hp < victim.game.self.maxHp);
  };
  assert.ok(await hurts({}));
  for (
    const bar of [{ faction: Faction.Tide }, { mine: false }, { theirs: false }, { village: true }]
  ) {
    assert.ok(!await hurts(bar), JSON.stringify(bar));
  }
});

Deno.test("a party of at most five shares experience and sees its members' health", async () => {
  const scene = new Scene();
  for (let n = 0; n < 6; n++) await scene.player(scene.at(n - 8, 6));
  const [leader, friend, ...others] = scene.visitors;
  const answers = [friend, ...others].map((guest) => {
    const [answer] = scene.ask(leader, {
      type: "invite",
      name: guest.game.self.name.toUpperCase(),
    });
    scene.ask(guest, { type: "answerInvite", accept: true });
    return answer;
  });
  assert.deepEqual(answers, [...new Array(4).fill("inviteSent"), "partyFull"]);

  const slime = scene.mob("slime", scene.at(-8));
  leader.send(target(slime));
  assert.ok(scene.run(15, () => friend.game.party[0]?.hp < friend.game.party[0]?.maxHp));
  scene.run(15);
  assert.equal(friend.game.progress.experience, Math.ceil(leader.game.progress.experience / 2));
  assert.equal(others.at(-1).game.progress.experience, 0);
  assert.ok(!friend.game.entities.values().some(({ kind }) => kind === EntityKind.Drop));

  for (const member of others) scene.ask(member, { type: "leaveParty" });
  friend.session.closed();
  scene.run(1);
  assert.deepEqual(leader.game.party.map(({ id }) => id), [leader.id]);
  scene.ask(leader, { type: "leaveParty" });
  scene.run(1);
  assert.deepEqual([leader.game.party, scene.world.parties.size], [[], 0]);
});
