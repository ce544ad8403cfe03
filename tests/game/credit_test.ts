/** What a player has earned of a kill is kept, and nothing more can be had by trickery. */

import assert from "node:assert/strict";
import { strike } from "../../channel/sim/combat/damage.ts";
import { AiState } from "../../channel/sim/mobs/state.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { GOALS, MOBS } from "../../shared/content/mod.ts";
import { Flag } from "../../shared/entity.ts";
import { headingOf } from "../../shared/heading.ts";
import { killExperience, levelStart } from "../../shared/rules/mod.ts";
import { Scene } from "./scene.ts";

const LEVEL = 12;
const BOSS_GOAL = GOALS.findIndex(({ deed }) => deed.mob === "treant");
const WHOLE_KILL = killExperience(12, MOBS.find(({ key }) => key === "treant").toughness, LEVEL);

/** The hero has dealt the first blow and this share of the boss's health, and the friend a little. */
async function raid(share = 0.56) {
  const scene = new Scene();
  const { world } = scene;
  const boss = scene.mob("treant", scene.at(0));
  const join = (east) => scene.player(scene.at(east), { level: LEVEL, goal: BOSS_GOAL });
  const [hero, friend] = [await join(9), await join(-2)];
  const { attack, defence, hp, maxHp } = world.fighters;
  for (const { id } of [hero, friend]) defence[id] = 1000;
  const hurt = ({ id }, amount) => strike(world, id, boss, amount / (attack[id] - defence[boss]));
  do hurt(hero, 10); while (hp[boss] > maxHp[boss] * (1 - share));
  hurt(friend, 10);
  const finish = () => {
    friend.send({ type: "target", id: boss });
    hp[boss] = 1;
    assert.ok(scene.run(10, () => hp[boss] === 0));
    scene.run(1);
  };
  return { scene, world, boss, hero, friend, hurt, finish };
}

function assertWholeKill({ game: { progress } }) {
  assert.deepEqual([progress.experience - levelStart(LEVEL), progress.goal], [
    WHOLE_KILL,
    BOSS_GOAL + 1,
  ]);
}

/** Runs round the lair, faster than its boss. */
function circle(scene, runner) {
  const { x, z } = scene.world.bodies;
  const [east, south] = [x[runner.id] - scene.centre.x, z[runner.id] - scene.centre.z];
  const outwards = (11 - Math.hypot(east, south)) / 4;
  runner.hold({ move: headingOf(-south + east * outwards, east + south * outwards) });
}

Deno.test("one who outruns a boss until it turns on a friend keeps the credit", async () => {
  const { scene, world, boss, hero, friend, finish } = await raid();
  assert.equal(world.fighters.target[boss], hero.id);
  assert.ok(scene.run(30, () => (circle(scene, hero), world.fighters.target[boss] === friend.id)));
  hero.hold({});
  finish();
  assertWholeKill(hero);
  const owners = world.drops.values().map(({ owner }) => owner).toArray();
  assert.ok(owners.includes(hero.characterId) || scene.stored(hero).heartwood);
});

Deno.test("two whom a mob can't reach can't keep it between them", async () => {
  const { scene, world, boss, hero, friend, hurt } = await raid();
  placeBody(world, friend.id, scene.centre.x - 9, scene.centre.z);
  const { fighters, ai } = world;
  assert.ok(scene.run(40, () => {
    // As under a ledge, it gets no nearer.
    placeBody(world, boss, scene.centre.x, scene.centre.z);
    if (ai.state[boss] !== AiState.Chasing) return true;
    if (world.tick % 30 === 0) { for (const archer of [hero, friend]) hurt(archer, 10); }
  }));
  assert.ok(scene.run(11, () => fighters.hp[boss] === fighters.maxHp[boss]));
  assert.deepEqual([ai.damageTo.size, ai.outOfReach.size], [0, 0]);
});

Deno.test("a mob that is kept stunned doesn't give up and heal", async () => {
  const scene = new Scene();
  const { fighters, ai } = scene.world;
  const player = await scene.player(scene.at(0));
  const slime = scene.mob("slime", scene.at(1), { hp: 5000 });
  player.send({ type: "target", id: slime });
  assert.ok(scene.run(3, () => fighters.hp[slime] < 5000));
  fighters.stunnedUntil[slime] = scene.world.tick + 300;
  assert.ok(!scene.run(12, () => ai.state[slime] !== AiState.Chasing));
});

const ABSENCES = {
  dead: () => {},
  "revived in the village": (scene, hero) => scene.ask(hero, { type: "revive" }),
};

for (const [how, goOn] of Object.entries(ABSENCES)) {
  Deno.test(`one who is ${how} at the kill gets its experience, goal and loot`, async () => {
    const { scene, world, boss, hero, finish } = await raid();
    strike(world, boss, hero.id, 1000);
    scene.run(1);
    assert.ok(hero.game.self.flags & Flag.Dead);
    goOn(scene, hero);
    finish();
    assertWholeKill(hero);
    assert.equal(scene.stored(hero).heartwood, 1);
  });
}

/** The hero's connection is lost, the boss falls, and the hero is back this much later. */
async function backAfter(seconds, share) {
  const { scene, world, hero, finish } = await raid(share);
  hero.session.closed();
  assert.ok(scene.run(5, () => world.players.length === 1));
  finish();
  scene.run(seconds);
  const back = await scene.rejoin(hero.characterId);
  scene.run(1);
  assert.deepEqual(world.heldCredits, []);
  return { scene, back };
}

Deno.test("credit waits for one who is disconnected at the kill, and is given once", async () => {
  const { scene, back } = await backAfter(100);
  assertWholeKill(back);
  back.session.closed();
  scene.run(5);
  const again = await scene.rejoin(back.characterId);
  scene.run(1);
  assertWholeKill(again);
  assert.equal(scene.stored(again).heartwood, 1);
});

Deno.test("it waits only two minutes, and a first blow alone earns the absent little", async () => {
  assert.equal((await backAfter(121)).back.game.progress.experience, levelStart(LEVEL));
  const gained = (await backAfter(1, 0)).back.game.progress.experience - levelStart(LEVEL);
  assert.ok(gained > 0 && gained < WHOLE_KILL / 20, `${gained}`);
});
