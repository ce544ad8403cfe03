/** From any state, doing only what the guide says gets a goal done. */

import assert from "node:assert/strict";
import { Guide } from "../../client/hud/quests/guide.ts";
import { dropLoot } from "../../channel/sim/items/drops.ts";
import { GOALS, ITEMS } from "../../shared/content/mod.ts";
import { Action, EntityKind, Flag } from "../../shared/entity.ts";
import { BAG_SLOTS, isForgedWeapon, stacksOf } from "../../shared/rules/mod.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { Scene } from "./scene.ts";

const goalOf = (kind, detail) =>
  GOALS.findIndex(({ deed }) =>
    deed.kind === kind && (!detail || Object.values(deed).includes(detail))
  );
const guideOf = (rig, { game }) => new Guide(game, () => rig.world.terrain);

/** As much as a bag holds, of things that no early goal wants. */
const CLUTTER = stacksOf(Object.fromEntries(
  ITEMS.filter(({ kind, tier, slot }) =>
    kind === "gear" ? tier > 0 && slot !== "weapon" : kind !== "coin"
  )
    .map(({ key }) => key).filter((key) => !/^(timber|copper|small_potion)$/.test(key))
    .map((key) => [key, 1]),
));
const fillUp = (stacks) =>
  [...stacks, ...CLUTTER, ...[1, 2, 3, 4, 5].map((refine) => ({ ...CLUTTER.at(-1), refine }))]
    .slice(0, BAG_SLOTS + Number(stacks.some(({ item }) => item === "coin")));

function click({ send }, { kind, id, x, z }) {
  if (kind === "entity") send({ type: "target", id });
  else send(kind === "node" ? { type: "gather", plant: id } : { type: "moveTo", x, z });
}

/** Presses G whenever idle, and does what the window that it opens is for. Gives the notes seen. */
function follow(rig, player) {
  const { game, send } = player;
  const guide = guideOf(rig, player);
  const { goal } = game.progress;
  const notes = new Set();
  let step;
  game.subscribe(({ type, role }) => {
    if (type !== "dialog" || role !== "smith") return;
    if (step.note?.kind === "canForge") return send({ type: "craft", item: step.note.piece.item });
    const piece = game.equipment.weapon ?? game.bag.values().find(isForgedWeapon);
    send({ type: "refine", item: piece.item, refine: piece.refine, acceptRisk: false });
  });
  const isDone = rig.run(600, () => {
    if (game.progress.goal > goal) return true;
    const { self, target } = game;
    if (rig.world.tick % 15 !== 0) return;
    if (self.flags & Flag.Dead) return void send({ type: "revive" });
    if (self.vx || self.vz || self.action !== Action.Idle || target?.kind === EntityKind.Mob) {
      return;
    }
    step = guide.follow();
    if (step.note) notes.add(step.note.missing?.item ?? step.note.kind);
    if (step.click) click(player, step.click);
    else if (step.note) {
      const { item, refine } = CLUTTER.find((stack) => game.countOf(stack));
      send({ type: "discard", item, refine, count: 1 });
    } else {send({
        type: "equip",
        ...game.bag.values().find((it) => isForgedWeapon(it) && it.item !== "opal_bow"),
      });}
  });
  assert.ok(isDone, `stuck at ${JSON.stringify(step)}`);
  return [...notes];
}

const STATES = [
  ["the ore was sold", "forge", { training_blade: 1, timber: 4, coin: 35 }, ["copper", "canForge"]],
  ["nothing is left", "forge", { training_blade: 1 }, ["timber", "copper", "coin", "canForge"]],
  ["the new weapon was sold", "equip", { training_blade: 1, copper: 4, coin: 30 }, [
    "timber",
    "canForge",
  ]],
  ["the weapon needs a higher level", "equip", { opal_bow: 1, timber: 4, copper: 4, coin: 30 }, [
    "canForge",
  ]],
  ["the ore and coins are spent", "refine", { copper_blade: 1 }, ["copper", "coin"]],
  ["all gear was sold", "refine", { timber: 4, copper: 9, coin: 99 }, ["canForge"]],
];

for (const [state, kind, has, notes] of STATES) {
  Deno.test(`the ${kind} goal gets done when ${state}`, async () => {
    const rig = new Rig();
    const player = await rig.join({ level: 2, goal: goalOf(kind), holdings: stacksOf(has) });
    assert.deepEqual(follow(rig, player), notes);
  });
}

const FULL_BAGS = [
  ["a reward", goalOf("talk"), { training_blade: 1 }],
  ["wood", goalOf("gather", "wood"), { training_blade: 1 }],
  ["a forged weapon", goalOf("forge"), { training_blade: 1, timber: 9, copper: 9, coin: 99 }],
];

for (const [what, goal, has] of FULL_BAGS) {
  Deno.test(`a bag with no room for ${what} is named as the cause`, async () => {
    const rig = new Rig();
    const player = await rig.join({ goal, holdings: fillUp(stacksOf(has)) });
    assert.ok(follow(rig, player).includes("bagFull"));
  });
}

Deno.test("a goal on another island says where to sail, or which level the ferry asks", async () => {
  const rigs = { forest: new Rig(), desert: new Rig(1, "desert") };
  for (
    const [zone, level, goal, kind, destination] of [
      ["forest", 12, goalOf("kill", "colossus"), "sail", "desert"],
      ["desert", 22, goalOf("kill", "treant"), "sail", "forest"],
      ["desert", 20, goalOf("kill", "mammoth"), "sail", "ice"],
      ["desert", 19, goalOf("kill", "mammoth"), "ferryLevel", "ice"],
      ["forest", 19, goalOf("kill", "mammoth"), "sail", "desert"],
      ["desert", 10, goalOf("forge"), "sail", "forest"],
      ["desert", 2, goalOf("level"), "sail", "forest"],
    ]
  ) {
    const player = await rigs[zone].join({ level, goal });
    const { note, click } = guideOf(rigs[zone], player).follow();
    assert.deepEqual(note, { kind, zone: destination });
    const ferryman = rigs[zone].world.terrain.layout.villagers.find(({ role }) =>
      role === "ferryman"
    );
    assert.equal(Math.hypot(click.x - ferryman.x, click.z - ferryman.z) < 1, kind === "sail");
  }
});

Deno.test("an empty lair says that its boss will be back", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0), { goal: goalOf("kill", "treant") });
  assert.equal(guideOf(scene, player).follow().note.kind, "bossAway");
});

Deno.test("an archer who follows the guide leaves no drop behind", async () => {
  const rig = new Rig();
  const player = await rig.join({ goal: goalOf("kill"), holdings: stacksOf({ training_bow: 1 }) });
  follow(rig, player);
  follow(rig, player);
  assert.ok(rig.store.ledger.filter(({ reason }) => reason === "loot").length >= 3);
  assert.equal(rig.world.drops.size, 0);
});

Deno.test("the guide passes over a drop that doesn't fit, and one that can't be reached", async () => {
  const scene = new Scene();
  const { world } = scene;
  const has = fillUp(stacksOf({ training_blade: 1 })).slice(1);
  const player = await scene.player(scene.at(0), { goal: goalOf("level"), has });
  const guide = guideOf(scene, player);
  const drop = (item) => {
    dropLoot(world, scene.mob("slime", scene.at(9)), world.playerById[player.id], item, 1);
    scene.run(1);
  };
  drop("timber");
  assert.ok(player.game.entities.values().some(({ kind }) => kind === EntityKind.Drop));
  assert.notEqual(guide.follow().verb, "loot");
  drop("coin");
  const step = guide.follow();
  assert.equal(step.verb, "loot");
  click(player, step.click);
  scene.tick();
  // As when the planner finds no route.
  world.routes.cancel(player.id);
  scene.run(0.2);
  assert.notEqual(guide.follow().verb, "loot");
});
