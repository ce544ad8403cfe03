/** The rules of quests, on the real simulation. */

import assert from "node:assert/strict";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { GOALS, VILLAGER_ROLES } from "../../shared/content/mod.ts";
import { EntityKind } from "../../shared/entity.ts";
import { areaOf, BAG_SLOTS, MAX_QUESTS } from "../../shared/rules/mod.ts";
import { heard, Scene, shown } from "../game/scene.ts";
import { clutter } from "../goods/realm.ts";
import { playWith } from "../support/packs.ts";

const CHORES = Array.from({ length: MAX_QUESTS + 1 }, (_, n) => `chore${n}`);
const PACK = `
name: errands
items:
  bell: { name: Bell, kind: quest }
  tusk: { name: Tusk, kind: quest }
mobs:
  boar: { loot: { tusk: 1 } }
quests:
  hunt: &base
    { title: T, offer: O, giver: elder, steps: [{ kill: slime, count: 2 }], reward: { jade: 1 }, experience: 10 }
  any: { <<: *base, steps: [{ kill: any, count: 3 }] }
  sequel: { <<: *base, after: [hunt], level: 3 }
  tusks: { <<: *base, steps: [{ deliver: tusk, count: 2, to: elder }] }
  daily: { <<: *base, repeat: daily, steps: [{ deliver: timber, to: elder }] }
  weekly: { like: daily, repeat: weekly }
  toast: { <<: *base, steps: [{ use: small_potion, at: summit }] }
  ring:
    <<: *base
    gives: { bell: 1 }
    steps: [{ talk: elder, gives: { coin: 5 } }, { use: bell, at: summit }]
${CHORES.map((key) => `  ${key}: { like: hunt, giver: smith }`).join("\n")}
`;

const keysOf = ({ game }) => ({
  taken: game.journal.taken.map(({ quest, place, progress }) =>
    `${quest.key} ${place} ${progress}`
  ),
  done: game.journal.done.filter((key) => !GOALS.some((goal) => goal.key === key)),
});
const isOffered = ({ game }, key) => game.journal.offered.some((quest) => quest.key === key);

/** Gives the codes of the refusals, after any commit. */
function ask(scene, player, type, ...quests) {
  const codes = scene.ask(player, ...quests.map((quest) => ({ type, quest })));
  scene.run(0.5);
  return codes;
}

function move(scene, player, { x, z }) {
  placeBody(scene.world, player.id, x, z);
  scene.run(0.5);
}

function kill(scene, player, mob) {
  move(scene, player, scene.at(0));
  player.send({ type: "target", id: scene.mob(mob, scene.at(1), { hp: 1 }) });
  scene.run(2.5);
  move(scene, player, scene.post("elder"));
}

function talk(scene, player, role) {
  const { id } = player.game.entities.values()
    .find((it) => it.kind === EntityKind.Villager && VILLAGER_ROLES[it.species] === role);
  player.send({ type: "target", id });
  scene.run(1);
}

async function relog(scene, { session, characterId }) {
  session.closed();
  scene.run(5);
  const player = await scene.rejoin(characterId);
  player.heard = [];
  player.game.subscribe((event) => player.heard.push(event));
  scene.run(0.5);
  return player;
}

Deno.test("several quests advance at once, keep their progress, and open what follows", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  let player = await scene.player(scene.post("elder"), { level: 3 });
  assert.deepEqual(
    ask(scene, player, "takeQuest", "hunt", "hunt", "any", "sequel", "chore0", "x"),
    [
      ...["busy", "notOffered", "tooFar", "notOffered"],
    ],
  );
  kill(scene, player, "slime");
  kill(scene, player, "boar");
  player = await relog(scene, player);
  assert.deepEqual(keysOf(player), { taken: ["hunt 0 1", "any 0 2"], done: [] });
  kill(scene, player, "slime");
  assert.deepEqual([keysOf(player), shown(player).jade], [{ taken: [], done: ["hunt", "any"] }, 2]);
  player = await relog(scene, player);
  assert.deepEqual([isOffered(player, "sequel"), isOffered(player, "hunt")], [true, false]);
});

Deno.test("a step, what it takes and its reward are shown only when they commit, and once", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"), { has: { timber: 5 } });
  ask(scene, player, "takeQuest", "daily");
  scene.store.stalled = true;
  assert.deepEqual(ask(scene, player, "handIn", "daily", "daily"), ["busy"]);
  const state = () => [keysOf(player).done, shown(player).jade, player.game.progress.experience];
  assert.deepEqual(state(), [[], undefined, 0]);
  scene.store.stalled = false;
  scene.run(0.3);
  assert.deepEqual(state(), [["daily"], 1, 10]);
  const { changes, quest } = scene.store.ledger.at(-1);
  assert.deepEqual([changes.map(({ count }) => count), quest.record.done, quest.experience], [
    [-1, 1],
    1,
    10,
  ]);
  assert.deepEqual(ask(scene, await relog(scene, player), "takeQuest", "daily"), ["notOffered"]);
});

Deno.test("a daily quest returns the next day, and a weekly one on Monday", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"), { has: { timber: 5 } });
  const offersOn = (date) => {
    const { rates, gifts } = scene.world;
    const day = Date.parse(date) / 86_400_000;
    scene.channel.setRealm({ settings: { name: "", motd: "" }, events: [], rates, gifts, day });
    scene.tick();
    return ["daily", "weekly"].filter((key) => isOffered(player, key));
  };
  offersOn("2027-01-02");
  for (const type of ["takeQuest", "handIn"]) ask(scene, player, type, "daily", "weekly");
  assert.deepEqual(["2027-01-02", "2027-01-03", "2027-01-04"].map(offersOn), [
    [],
    ["daily"],
    ["daily", "weekly"],
  ]);
});

Deno.test("a quest item drops only while it is wanted, and can't be sold", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"));
  kill(scene, player, "boar");
  assert.equal(shown(player).tusk, undefined);
  ask(scene, player, "takeQuest", "tusks");
  assert.deepEqual(ask(scene, player, "handIn", "tusks"), ["notHeld"]);
  for (let kills = 0; kills < 3; kills++) kill(scene, player, "boar");
  assert.equal(shown(player).tusk, 2);
  move(scene, player, scene.post("merchant"));
  scene.ask(player, { type: "sell", item: "tusk", refine: 0, count: 1, requestId: 1 });
  assert.equal(heard(player, "refused")[0].code, "questItem");
  assert.deepEqual(ask(scene, player, "handIn", "tusks"), ["tooFar"]);
});

Deno.test("a lost item is given again, and dropping a quest earns nothing twice", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"));
  ask(scene, player, "takeQuest", "ring");
  talk(scene, player, "elder");
  for (const type of ["dropQuest", "takeQuest"]) ask(scene, player, type, "ring");
  talk(scene, player, "elder");
  assert.deepEqual([keysOf(player).taken, shown(player).bell, shown(player).coin], [
    ["ring 1 0"],
    1,
    5,
  ]);

  scene.ask(player, { type: "discard", item: "bell", refine: 0, count: 1 });
  talk(scene, player, "elder");
  const use = { type: "useItem", item: "bell", requestId: 1 };
  scene.ask(player, use);
  assert.equal(heard(player, "refused")[0].code, "wrongPlace");
  move(scene, player, areaOf(scene.world.terrain, "summit"));
  scene.ask(player, use);
  scene.run(0.3);
  assert.deepEqual([keysOf(player).done, shown(player).bell], [["ring"], undefined]);
});

Deno.test("a potion is drunk at full health only where a quest asks for it", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"), { level: 30, has: { small_potion: 3 } });
  const drink = () => scene.ask(player, { type: "useItem", item: "small_potion" });
  const held = shown(player).small_potion;
  ask(scene, player, "takeQuest", "toast");
  assert.deepEqual(drink(), ["alreadyFull"]);
  move(scene, player, areaOf(scene.world.terrain, "summit"));
  assert.deepEqual(drink(), []);
  scene.run(1);
  assert.deepEqual([keysOf(player).done, shown(player).small_potion], [["toast"], held - 1]);
});

Deno.test("a full bag holds a reward back, and a full journal says so", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const has = clutter(-2);
  const player = await scene.player(scene.post("elder"), { has });
  assert.equal(player.game.bag.size, BAG_SLOTS);
  ask(scene, player, "takeQuest", "hunt");
  for (const mob of ["slime", "slime"]) kill(scene, player, mob);
  assert.deepEqual(keysOf(player), { taken: ["hunt 0 2"], done: [] });
  move(scene, player, scene.post("smith"));
  scene.ask(player, { type: "discard", ...has[0] });
  scene.run(1);
  assert.deepEqual(keysOf(player).done, ["hunt"]);
  assert.deepEqual(ask(scene, player, "takeQuest", ...CHORES), ["journalFull"]);
});

Deno.test("a player keeps their step when a pack moves it, and their record while it is gone", async () => {
  const scene = new Scene();
  playWith(PACK);
  let player = await scene.player(scene.post("elder"));
  ask(scene, player, "takeQuest", "ring");
  talk(scene, player, "elder");
  player.session.closed();
  scene.run(1);
  playWith("name: none");
  player = await relog(scene, player);
  assert.deepEqual([keysOf(player).taken, shown(player)], [[], { training_blade: 1, coin: 5 }]);
  player.session.closed();
  scene.run(1);
  using _ = playWith(PACK.replace("steps: [{ talk", "steps: [{ reach: dock }, { talk"));
  player = await relog(scene, player);
  assert.deepEqual([keysOf(player).taken, shown(player).bell], [["ring 2 0"], 1]);
});

Deno.test("a stored goal is a quest at the same place, and old clients are told of it as ever", async () => {
  using _ = playWith(PACK);
  const scene = new Scene();
  const player = await scene.player(scene.post("elder"), { goal: 1, state: { goalProgress: 2 } });
  assert.deepEqual([keysOf(player).taken, player.game.journal.done], [["first_fight 0 2"], [
    "greet_elder",
  ]]);
  assert.deepEqual([player.game.progress.goalProgress, isOffered(player, "hunt")], [2, true]);
  assert.deepEqual(ask(scene, player, "dropQuest", "first_fight"), ["cannotUse"]);
  kill(scene, player, "slime");
  const { goal, goalProgress } = player.game.progress;
  assert.deepEqual([goal, goalProgress, keysOf(player).taken], [2, 0, ["chop_wood 0 0"]]);
  assert.deepEqual(heard(player, "notice").find(({ code }) => code === "goalDone").number, 1);
});
