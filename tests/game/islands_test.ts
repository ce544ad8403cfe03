/** Places, chests, the night, elites, the beacon and faction kills. */

import assert from "node:assert/strict";
import { strike } from "../../channel/sim/combat/damage.ts";
import { BEACON_PERIOD_TICKS, CONTEST_TICKS } from "../../channel/sim/factions/beacon.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { MOBS, VILLAGER_ROLES, ZONE_KEYS, ZONES } from "../../shared/content/mod.ts";
import { Faction } from "../../shared/entity.ts";
import { areaOf, chestPlaces, DAWN, DAY_TICKS, DUSK, levelStart } from "../../shared/rules/mod.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { heard, Scene, shown } from "./scene.ts";

const countOf = ({ mobs, fighters }, when) =>
  [...mobs].filter((id) => MOBS[fighters.species[id]].appears === when).length;

Deno.test("finding a place is rewarded once, and stays found", async () => {
  const scene = new Scene();
  const ana = await scene.player(areaOf(scene.world.terrain, "wayside3"));
  scene.run(2);
  assert.deepEqual(heard(ana, "feat").map(({ kind, key }) => [kind, key]), [["place", "wayside3"]]);
  const again = await scene.rejoin(ana.characterId);
  scene.run(2);
  assert.ok(again.game.records.has("place.forest.wayside3"));
  assert.deepEqual([shown(again).coin, again.game.progress.experience > 0], [13, true]);
});

Deno.test("a chest opens once a day for each player, however often it is clicked", async () => {
  const scene = new Scene();
  const [place] = chestPlaces(scene.world.terrain);
  const [[item, count]] = Object.entries(ZONES.forest.chests[place]).filter(([key]) =>
    key !== "coin"
  );
  const ana = await scene.player(areaOf(scene.world.terrain, place));
  const { id } = ana.game.entities.values().find(({ kind, species }) =>
    kind === 3 && VILLAGER_ROLES[species] === "chest"
  );
  const open = () => {
    scene.run(3, () => ana.send({ type: "target", id }));
    return shown(ana)[item];
  };
  scene.store.stalled = true;
  assert.equal(open(), undefined);
  scene.store.stalled = false;
  assert.deepEqual([open(), heard(ana, "notice").some(({ code }) => code === "cannotUse")], [
    count,
    false,
  ]);
  assert.ok(heard(ana, "notice").some(({ code }) => code === "openedToday"));
  scene.setDay(1);
  assert.equal(open(), 2 * count);
});

for (const zone of ZONE_KEYS) {
  Deno.test(`on the ${zone}, one camp in ten has an elite, and the night has its own creatures`, () => {
    const rig = new Rig(1, zone);
    const { world } = rig;
    const at = (share) => {
      world.tick = Math.ceil(share * DAY_TICKS);
      rig.run(5);
      return countOf(world, "night");
    };
    assert.equal(countOf(world, "elite"), world.terrain.layout.camps.length / 10);
    assert.deepEqual([at(0.5), at(DUSK), at(DAWN), at(1 + DUSK)], [0, 100, 0, 100]);
  });
}

Deno.test("the faction that outnumbers the other at the summit takes the beacon, and its bonus", async () => {
  const scene = new Scene();
  const { world } = scene;
  const { summit } = world.terrain.layout;
  world.tick = BEACON_PERIOD_TICKS - CONTEST_TICKS - 48;
  const stand = (faction, pvp) => scene.player(summit, { level: 5, faction, state: { pvp } });
  const [ana] = [
    await stand(Faction.Ember, true),
    await stand(Faction.Tide, false),
    await stand(Faction.Tide, false),
  ];
  scene.run(21);
  assert.deepEqual([ana.game.beacon.contested, ana.game.beacon.ember, ana.game.beacon.tide], [
    true,
    38,
    0,
  ]);
  const rival = await stand(Faction.Tide, true);
  scene.run(10);
  assert.equal(ana.game.beacon.ember, 38);
  rival.send({ type: "setPvp", on: false });
  scene.run(40);
  assert.deepEqual([rival.game.beacon.contested, rival.game.beacon.holder], [false, Faction.Ember]);
  const earned = [ana, rival].map(({ id }) => {
    const before = world.playerById[id].experience;
    const mob = scene.mob("wolf", summit);
    world.fighters.level[mob] = 5;
    strike(world, id, mob, 1e4);
    return world.playerById[id].experience - before;
  });
  assert.deepEqual(earned, [33, 30]);
  world.tick = 2 * BEACON_PERIOD_TICKS - CONTEST_TICKS - 1;
  scene.tick();
  assert.equal(world.beacon.holder, Faction.None);
});

Deno.test("defeating the same rival earns less each time, until the next day", async () => {
  const scene = new Scene();
  const state = { pvp: true };
  let ana = await scene.player(scene.at(0), { level: 12, faction: Faction.Ember, state });
  const [bea, young] = [
    await scene.player(scene.at(2), { level: 10, state }),
    await scene.player(scene.at(3), { level: 6, state }),
  ];
  const defeat = ({ id, game, send }) => {
    placeBody(scene.world, id, ana.game.self.x + 1, ana.game.self.z);
    scene.world.fighters.hp[id] = 1;
    scene.world.fighters.fightingUntil[id] = scene.world.tick + 300;
    ana.send({ type: "target", id });
    assert.ok(scene.run(3, () => game.self.hp === 0));
    send({ type: "revive" });
    scene.run(0.5);
  };
  [bea, young, bea].forEach(defeat);
  ana = await scene.rejoin(ana.characterId);
  [bea, bea].forEach(defeat);
  scene.setDay(1);
  scene.tick();
  defeat(bea);
  const points = scene.store.ledger.flatMap(({ scores }) => scores?.[0].value ?? []);
  assert.deepEqual(points, [10, 5, 2, 10]);
});

Deno.test("experience goes on growing at the highest level, and a look is shown and stored", async () => {
  const scene = new Scene();
  const ana = await scene.player(scene.at(0), { level: 30, has: { jade_helm: 1 } });
  const bea = await scene.player(scene.at(3));
  strike(scene.world, ana.id, scene.mob("boar", scene.at(1)), 1e4);
  scene.ask(ana, { type: "setLook", look: 777 }, { type: "equip", item: "jade_helm", refine: 0 });
  scene.run(5);
  const { look, helm } = bea.game.entities.get(ana.id);
  const { state } = scene.store.characters.get(ana.characterId);
  assert.ok(look === 777 && helm > 0 && state.look === 777 && state.experience > levelStart(30));
});
