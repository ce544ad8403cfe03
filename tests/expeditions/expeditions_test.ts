import assert from "node:assert/strict";
import { presentIn } from "../../channel/record/present.ts";
import { hashWorld, restoreWorld, saveWorld } from "../../channel/sim/checkpoint/mod.ts";
import { step } from "../../channel/sim/mod.ts";
import { Flag } from "../../shared/entity.ts";
import {
  BAG_SLOTS,
  dailySeed,
  distanceBetween,
  modifiersOf,
  TIER_RECORD,
} from "../../shared/rules/mod.ts";
import { heard, shown } from "../game/scene.ts";
import { Voyage } from "./crew.ts";

const FIRST = { type: "setOut", tier: 1, daily: false };

Deno.test("setting out needs the level, the ferryman, an open tier and no other expedition", async () => {
  const scene = new Voyage();
  const [young] = await scene.crew(1, { level: 7 });
  assert.deepEqual(scene.ask(young, FIRST), ["levelTooLow"]);
  assert.deepEqual(scene.ask(await scene.player(scene.at(0), { level: 8 }), FIRST), ["tooFar"]);
  const [ana] = await scene.crew(1);
  const asked = [{ ...FIRST, tier: 2 }, { ...FIRST, tier: 0 }, { type: "embark" }, FIRST, FIRST];
  assert.deepEqual(scene.ask(ana, ...asked), [
    "tierLocked",
    "tierLocked",
    "noExpedition",
    "onExpedition",
  ]);
  assert.equal(scene.world.voyages.length, 1);
});

Deno.test("a party is called, lands together, and is in another world than everybody else", async () => {
  const scene = new Voyage();
  const [ana, bea, cid] = await scene.crew(3, { has: { jade: 2 } });
  const islet = scene.land([ana, bea]);
  assert.deepEqual(heard(cid, "called").map(({ name, tier }) => [name, tier]), [["Player1", 1]]);
  scene.run(1);
  const names = ({ game }) => [...game.entities.values()].flatMap(({ name }) => name || []).sort();
  assert.deepEqual([names(ana), names(cid)], [["Player1", "Player2"], ["Player3"]]);
  assert.deepEqual(ana.game.party.map(({ name }) => name), ["Player1", "Player2"]);
  assert.deepEqual([shown(ana).jade, ana.game.place.seed], [2, islet.terrain.seed]);
  assert.deepEqual(scene.ask(ana, { type: "rally", zone: "desert" }), ["onExpedition"]);
  scene.conquer(ana, ({ stage }) => stage === 1);
  assert.deepEqual(scene.ask(cid, { type: "embark" }), ["expeditionBegun"]);
});

Deno.test("an operation that is on its way crosses with the player, and commits once", async () => {
  const scene = new Voyage();
  const [ana] = await scene.crew(1, { has: { jade: 5 } });
  const discard = { type: "discard", item: "jade", refine: 0, count: 3, requestId: 9 };
  scene.store.stalled = true;
  scene.ask(ana, discard);
  scene.land([ana]);
  assert.deepEqual(scene.ask(ana, { ...discard, requestId: undefined }), ["notHeld"]);
  scene.store.stalled = false;
  scene.run(1);
  assert.deepEqual([shown(ana).jade, scene.stored(ana).jade, heard(ana, "done").length], [2, 2, 1]);
});

Deno.test("finishing pays each member once, opens the next tier and frees the islet", async () => {
  const scene = new Voyage();
  const full = Array.from({ length: BAG_SLOTS - 1 }, (_, at) => (
    {
      item: ["jade_bow", "jade_helm", "jade_staff", "jade_armor"][at % 4],
      refine: at >> 2,
      count: 1,
    }
  ));
  const [ana, bea] = await scene.crew(2, { has: full });
  scene.land([ana, bea]);
  scene.conquer(ana, ({ stage }) => stage === 1);
  bea.session.closed();
  assert.ok(scene.conquer(ana));
  scene.run(6);
  // One who was disconnected at the end is paid on coming back, and a reload pays nobody again.
  const [back] = [await scene.rejoin(bea.characterId), await scene.rejoin(ana.characterId)];
  scene.run(2);
  for (const member of [ana, bea]) {
    const [{ scores }, ...more] = scene.operations(member, "expedition");
    assert.deepEqual([scores.map(({ board }) => board), more], [["tier", "renown"], []]);
  }
  assert.equal(back.game.records.get(TIER_RECORD).best, 1);
  assert.ok(shown(back).sea_glass >= 3 && back.game.journal.taken.length > 0);
  scene.run(125, () => scene.world.islets.length === 0);
  scene.tick();
  assert.deepEqual([scene.world.islets.length, back.game.place.islet], [0, undefined]);
  assert.ok(distanceBetween(back.game.self, scene.world.terrain.layout.dock) < 3);
  assert.ok(scene.land([Object.assign(back, { heard: [] })], { tier: 2, daily: false }).expedition);
});

Deno.test("one who leaves can't come back, and an islet with nobody to wait for is freed", async () => {
  const scene = new Voyage();
  const [ana, bea] = await scene.crew(2);
  scene.land([ana, bea]);
  scene.ask(bea, { type: "leaveIslet" });
  scene.run(0.2);
  assert.deepEqual(scene.ask(bea, { type: "embark" }), ["expeditionBegun"]);
  ana.session.closed();
  scene.run(100);
  const saved = scene.store.characters.get(ana.characterId).state;
  assert.deepEqual([scene.world.islets.length, saved.position], [
    1,
    scene.world.terrain.layout.dock,
  ]);
  scene.run(25);
  assert.equal(scene.world.islets.length, 0);
  assert.equal((await scene.rejoin(ana.characterId)).game.place.islet, undefined);
});

Deno.test("lives are shared, a reload is no way round death, and with none left it is lost", async () => {
  const scene = new Voyage();
  let [ana, bea] = await scene.crew(2);
  const { expedition } = scene.land([ana, bea]);
  scene.conquer(ana, ({ wave }) => wave === 1);
  for (const member of [ana, bea, ana]) {
    scene.fell(member);
    assert.deepEqual(scene.ask(member, { type: "revive" }), []);
  }
  scene.fell(ana);
  scene.ask(ana, { type: "revive", requestId: 1 });
  assert.equal(heard(ana, "refused")[0].code, "noLives");
  ana = await scene.rejoin(ana.characterId);
  assert.ok(ana.game.place.islet && ana.game.selfHas(Flag.Dead));
  scene.conquer(bea, ({ stage }) => stage === 1);
  scene.tick();
  assert.ok(!ana.game.selfHas(Flag.Dead), "clearing an encounter raises the fallen");
  scene.conquer(bea, ({ wave }) => wave === 1);
  [ana, bea].forEach((member) => scene.fell(member));
  assert.deepEqual([expedition.state, bea.game.expedition.state], ["lost", "lost"]);
  assert.deepEqual(scene.operations(bea, "expedition"), []);
});

Deno.test("the day's islet is the same for all, is timed, and pays double once a day", async () => {
  const scene = new Voyage();
  scene.setDay(20_000);
  const [ana] = await scene.crew(1);
  const glass = [0, 1].map(() => {
    assert.equal(scene.land([ana], { tier: 99, daily: true }).terrain.seed, dailySeed(20_000));
    scene.conquer(ana);
    scene.run(1);
    scene.ask(ana, { type: "leaveIslet" });
    scene.run(6);
    const { changes, scores } = scene.operations(ana, "expedition").at(-1);
    const { day, value } = scores.find(({ board }) => board === "daily");
    assert.ok(
      day === 20_000 && value === ana.heard.findLast(({ state }) => state === "won").seconds &&
        value > 0,
    );
    return changes.find(({ item }) => item === "sea_glass").count;
  });
  assert.deepEqual(glass, [10, 5]);
  assert.ok(ana.game.journal.done.includes("daily_voyage"));
});

Deno.test("higher tiers add modifiers, which stay for a week and then change", () => {
  const keys = (tier, day) => modifiersOf(tier, day).map(({ key }) => key);
  const monday = 4 + 7 * 2900;
  assert.deepEqual([3, 4, 7, 10, 50].map((tier) => keys(tier, monday).length), [0, 1, 2, 3, 3]);
  assert.deepEqual(keys(10, monday + 6), keys(10, monday));
  assert.ok(new Set([0, 7, 14, 21, 28].map((days) => `${keys(10, monday + days)}`)).size >= 4);
});

Deno.test("a checkpoint holds the islets, also one that is still being grown", async () => {
  const scene = new Voyage();
  const [[ana], [bea]] = [await scene.crew(1), await scene.crew(1)];
  scene.land([ana]);
  scene.conquer(ana, ({ wave }) => wave === 2);
  scene.ask(bea, FIRST);
  scene.run(0.2);
  const { world } = scene;
  const bytes = saveWorld(world);
  assert.deepEqual(presentIn(bytes).map(({ name }) => name), ["Player2", "Player1"]);
  const copy = restoreWorld(world.terrain, bytes);
  for (let left = 200; left > 0; left--) {
    [world, copy].forEach((each) => step(each, []));
    assert.equal(hashWorld(copy), hashWorld(world));
  }
  assert.equal(copy.islets.length, 2);
  copy.islets[0].bodies.x[ana.id] += 0.5;
  assert.notEqual(hashWorld(copy), hashWorld(world));
});
