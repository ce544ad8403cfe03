import assert from "node:assert/strict";
import { dropLoot } from "../../channel/sim/items/drops.ts";
import { ITEMS } from "../../shared/content/mod.ts";
import { BAG_SLOTS, levelStart, refineOffer } from "../../shared/rules/mod.ts";
import { SPECIES } from "../../shared/terrain/mod.ts";
import { codeOf, heard, Scene, shown } from "./scene.ts";

const refine = (item, refine) => ({ type: "refine", item, refine, acceptRisk: true });
const isForged = ({ type }) => type === "forged";

Deno.test("items, levels and forge results are shown only after their commit", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.post("smith"), {
    has: { timber: 3, copper: 4, coin: 10 },
    state: { experience: levelStart(2) },
  });
  const before = shown(player);
  scene.store.stalled = true;
  assert.deepEqual(scene.ask(player, { type: "craft", item: "copper_blade" }), []);
  scene.run(5);
  assert.deepEqual([shown(player), player.game.progress.level], [before, 1]);
  assert.deepEqual(heard(player, "forged"), []);

  scene.store.stalled = false;
  scene.run(0.2);
  assert.deepEqual(shown(player), { training_blade: 1, copper_blade: 1 });
  assert.deepEqual([player.game.progress.level, heard(player, "forged").length], [2, 1]);
});

Deno.test("hearing of a commit twice applies it once", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.post("merchant"), { has: { coin: 100 } });
  scene.ask(player, { type: "buy", item: "small_potion", count: 2 });
  scene.run(0.2);
  scene.channel.listener.committed(player.characterId, scene.store.ledger[0].sequence);
  scene.tick();
  assert.deepEqual(shown(player), { training_blade: 1, coin: 76, small_potion: 2 });
});

Deno.test("a potion heals at once and is debited after", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0), { has: { small_potion: 1 }, state: { hp: 1 } });
  scene.store.stalled = true;
  scene.ask(player, { type: "useItem", item: "small_potion" });
  assert.ok(player.game.self.hp > 90);
  assert.deepEqual(scene.ask(player, { type: "useItem", item: "small_potion" }), ["notHeld"]);
  scene.store.stalled = false;
  scene.run(0.2);
  assert.deepEqual(scene.stored(player), { training_blade: 1 });
});

Deno.test("while the database is away the world moves, and trade waits up to a limit", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.post("merchant"), { has: { coin: 1200 } });
  scene.store.stalled = true;
  scene.run(
    4,
    () =>
      scene.world.tick % 3 === 0 && player.send({ type: "buy", item: "small_potion", count: 1 }),
  );
  assert.deepEqual(heard(player, "notice").map(codeOf), new Array(8).fill("savingDelayed"));
  scene.store.stalled = false;
  scene.run(0.2);
  assert.deepEqual(shown(player), { training_blade: 1, coin: 1200 - 32 * 12, small_potion: 32 });
});

Deno.test("a full bag leaves loot on the ground until there is room", async () => {
  const scene = new Scene();
  const keys = ITEMS.filter(({ kind, tier }) => kind !== "coin" && tier !== 0).map(({ key }) =>
    key
  );
  const [wanted, spare, ...rest] = keys.slice(0, BAG_SLOTS);
  const has = Object.fromEntries([spare, ...rest].map((key) => [key, 1]));
  const player = await scene.player(scene.at(0), { has });
  dropLoot(scene.world, player.id, scene.world.playerById[player.id], wanted, 1);
  scene.run(3);
  assert.deepEqual([heard(player, "notice").map(codeOf), scene.world.drops.size], [["bagFull"], 1]);
  player.send({ type: "discard", item: spare, refine: 0, count: 1 });
  scene.run(1);
  assert.deepEqual([shown(player)[wanted], scene.world.drops.size], [1, 0]);
});

Deno.test("a drop is its owner's for a minute, then anybody's, and gone after two", async () => {
  const scene = new Scene();
  const owner = await scene.player(scene.at(-8));
  const other = await scene.player(scene.at(4));
  for (const item of ["jade", "pelt"]) {
    dropLoot(scene.world, other.id, scene.world.playerById[owner.id], item, 1);
  }
  const [jade] = scene.world.drops.keys();
  scene.run(59);
  assert.ok(owner.game.entities.has(jade) && !other.game.entities.has(jade));
  assert.deepEqual(scene.ask(other, { type: "target", id: jade }), ["notYours"]);
  scene.run(1.2);
  scene.ask(other, { type: "target", id: jade });
  scene.run(61);
  assert.deepEqual([scene.stored(other), scene.world.drops.size], [
    { training_blade: 1, jade: 1 },
    0,
  ]);
});

Deno.test("a tree's reserve is shared, it stops blocking when felled, and regrows on nobody", async () => {
  const scene = new Scene();
  const tree = scene.node("wood");
  const { land } = scene.world;
  const cutters = [await scene.player(tree), await scene.player(tree), await scene.player(tree)];
  for (const cutter of cutters) cutter.send({ type: "gather", plant: tree.id });
  assert.ok(!land.isOpen(tree.x, tree.z));
  scene.run(6);
  assert.equal(cutters.reduce((sum, cutter) => sum + scene.stored(cutter).timber, 0), 4);
  assert.ok(land.isOpen(tree.x, tree.z) && cutters[0].game.depleted.has(tree.id));

  const late = await scene.player(tree);
  assert.ok(late.game.depleted.has(tree.id));
  assert.deepEqual(scene.ask(late, { type: "gather", plant: tree.id }), ["depleted"]);
  assert.ok(!scene.run(70, () => !land.isOpen(tree.x, tree.z)));
  for (const player of scene.visitors) player.send({ type: "moveTo", ...scene.post("elder") });
  assert.ok(scene.run(62, () => !late.game.depleted.has(tree.id)));
  assert.ok(!land.isOpen(tree.x, tree.z));
});

Deno.test("a step ends gathering with nothing gained", async () => {
  const scene = new Scene();
  const ore = scene.node("ore");
  const player = await scene.player(ore);
  scene.ask(player, { type: "gather", plant: ore.id });
  scene.run(1);
  assert.equal(player.game.activity.kind, "gather");
  scene.ask(player, { type: "moveTo", x: player.game.self.x, z: player.game.self.z });
  scene.run(3);
  assert.deepEqual([player.game.activity, shown(player)], [undefined, { training_blade: 1 }]);
});

Deno.test("the forge's measured odds match the shown ones at every step", async () => {
  const tries = 1000;
  const item = "copper_helm";
  const scene = new Scene();
  for (let from = 0; from < 10; from++) {
    const has = [{ item, refine: from, count: tries }, { item: "coin", refine: 0, count: 1e6 }];
    has.push(...["copper", "jade"].map((item) => ({ item, refine: 0, count: 20_000 })));
    const smith = await scene.player(scene.post("smith"), { has });
    for (let n = 0; n < tries; n++) {
      const last = smith.heard.findLast(isForged);
      smith.send(refine(item, from));
      scene.run(1, () => smith.heard.findLast(isForged) !== last);
    }
    scene.run(0.2);
    const { refined = [], destroyed = [], failed = [] } = Object.groupBy(
      heard(smith, "forged"),
      ({ outcome }) => outcome,
    );
    const { successPercent, destroyPercent } = refineOffer({ item, refine: from });
    assert.equal(refined.length + destroyed.length + failed.length, tries);
    for (
      const [count, percent] of [[refined.length, successPercent], [
        destroyed.length,
        destroyPercent,
      ]]
    ) {
      const deviation = Math.sqrt(tries * percent * (100 - percent)) / 100;
      assert.ok(
        Math.abs(count - tries * percent / 100) <= 3.5 * deviation,
        `+${from + 1}: ${count}`,
      );
    }
    assert.equal(scene.stored(smith)[`${item}+${from + 1}`], refined.length);
    assert.equal(scene.stored(smith)[from ? `${item}+${from}` : item] ?? 0, failed.length);
    smith.session.closed();
    scene.visitors.pop();
  }
});

Deno.test("a worn piece that is refined stays on, and makes its wearer stronger", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.post("smith"), { has: { copper: 2, coin: 5 } });
  const before = scene.world.fighters.attack[player.id];
  scene.ask(player, refine("training_blade", 0));
  scene.run(0.2);
  assert.deepEqual(player.game.equipment.weapon, { item: "training_blade", refine: 1 });
  assert.equal(scene.world.fighters.attack[player.id], before + 1);
});

Deno.test("the server knows every tree and ore as the terrain has it, and nothing else", () => {
  const { land, terrain } = new Scene().world;
  const plants = Array.from({ length: 64 }, (_, n) => terrain.chunk(n, n).plants).flat();
  assert.ok(plants.some(({ id }) => land.node(id)));
  for (const plant of plants) {
    const expected = SPECIES[plant.species].resource ? { ...plant, variety: 0 } : undefined;
    assert.deepEqual(land.node(plant.id), expected);
  }
});
