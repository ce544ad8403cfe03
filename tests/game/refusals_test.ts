import assert from "node:assert/strict";
import { CLIENT_MESSAGES } from "../../shared/protocol/mod.ts";
import { Scene } from "./scene.ts";

const HAS = { timber: 3, copper: 40, jade: 9, coin: 1000, pelt: 1, jade_bow: 1, small_potion: 1 };
const piece = (item, count) => ({ item, refine: 0, count });

/** Where the player stands, what it asks for, and what it is told. */
const CASES = [
  ["field", { type: "craft", item: "copper_blade" }, "tooFar"],
  ["field", { type: "refine", ...piece("jade_bow"), acceptRisk: true }, "tooFar"],
  ["field", { type: "buy", item: "potion", count: 1 }, "tooFar"],
  ["field", { type: "sell", ...piece("pelt", 1) }, "tooFar"],
  ["field", { type: "target", id: 1 }, "tooFar"],
  ["field", { type: "target", id: 65_535 }, "invalidTarget"],
  ["field", { type: "gather", plant: 2 ** 32 - 1 }, "invalidTarget"],
  ["field", { type: "useSkill", index: 0 }, "noTarget"],
  ["field", { type: "useSkill", index: 2 }, "levelTooLow"],
  ["field", { type: "useSkill", index: 255 }, "cannotUse"],
  ["field", { type: "equip", ...piece("jade_bow") }, "levelTooLow"],
  ["field", { type: "equip", item: "training_blade", refine: 9 }, "notHeld"],
  ["field", { type: "equip", ...piece("timber") }, "cannotUse"],
  ["field", { type: "useItem", item: "potion" }, "notHeld"],
  ["field", { type: "useItem", item: "small_potion" }, "alreadyFull"],
  ["field", { type: "useItem", item: "__proto__" }, "cannotUse"],
  ["field", { type: "discard", ...piece("training_blade", 1) }, "worn"],
  ["field", { type: "discard", ...piece("timber", -1) }, "badAmount"],
  ["field", { type: "discard", ...piece("jade_helm+5", 1) }, "notHeld"],
  ["field", { type: "revive" }, "cannotUse"],
  ["field", { type: "answerInvite", accept: true }, "noInvite"],
  ["merchant", { type: "buy", item: "potion", count: 0 }, "badAmount"],
  ["merchant", { type: "buy", item: "potion", count: -1 }, "badAmount"],
  ["merchant", { type: "buy", item: "potion", count: 999 }, "notEnoughCoins"],
  ["merchant", { type: "buy", item: "opal_blade", count: 1 }, "notForSale"],
  ["merchant", { type: "sell", ...piece("pelt", 2) }, "notHeld"],
  ["merchant", { type: "sell", ...piece("pelt", 60_000) }, "badAmount"],
  ["merchant", { type: "sell", ...piece("coin", 1) }, "notForSale"],
  ["smith", { type: "craft", item: "jade_blade" }, "missingMaterials"],
  ["smith", { type: "craft", item: "constructor" }, "cannotUse"],
  ["smith", { type: "refine", ...piece("timber"), acceptRisk: true }, "cannotRefine"],
  ["smith", { type: "refine", item: "jade_helm", refine: 5, acceptRisk: false }, "riskNotAccepted"],
];

function snapshot({ world }, { id }) {
  const { reported: _, inputAt: __, unnoticedUntil: ___, ...player } = world.playerById[id];
  const { bodies, fighters, random } = world;
  return structuredClone([
    player,
    bodies.x[id],
    bodies.z[id],
    fighters.hp[id],
    fighters.target[id],
    random,
  ]);
}

Deno.test("a request for what one may not have says why, and changes nothing", async () => {
  const scene = new Scene();
  const has = [...Object.entries(HAS).map((pair) => piece(...pair)), {
    item: "jade_helm",
    refine: 5,
    count: 1,
  }];
  const players = {
    field: await scene.player(scene.at(0), { has }),
    merchant: await scene.player(scene.post("merchant"), { has }),
    smith: await scene.player(scene.post("smith"), { has }),
  };
  scene.run(2);
  for (const [place, request, code] of CASES) {
    const before = snapshot(scene, players[place]);
    assert.deepEqual(scene.ask(players[place], request), [code], JSON.stringify(request));
    scene.run(0.2);
    assert.deepEqual(snapshot(scene, players[place]), before, JSON.stringify(request));
  }
  assert.deepEqual(scene.store.ledger, []);
});

Deno.test("a skill is refused out of range, out of sight, on cooldown and without mana", async () => {
  const scene = new Scene();
  const { land, terrain, fighters } = scene.world;
  const shoot = (player, id) =>
    scene.ask(player, { type: "target", id }, { type: "useSkill", index: 0 });
  const archer = (spot, state) => scene.player(spot, { weapon: "training_bow", state });
  const slime = scene.mob("slime", scene.at(8), { hp: 5000 });
  assert.deepEqual(shoot(await archer(scene.at(-8)), slime), ["tooFar"]);
  assert.deepEqual(shoot(await archer(scene.at(0), { mana: 0 }), slime), ["noMana"]);
  assert.equal(fighters.hp[slime], 5000);

  const eager = await archer(scene.at(1));
  assert.deepEqual(shoot(eager, slime), []);
  scene.run(1.5);
  assert.deepEqual(shoot(eager, slime), ["coolingDown"]);

  const { summit } = terrain.layout;
  const pairs = Array.from({ length: 6400 }, (_, n) => {
    const from = land.nearestOpen(
      summit.x - 80 + n % 80 * 2,
      summit.z - 80 + Math.floor(n / 80) * 2,
    );
    return [from, { x: from.x + 8, z: from.z }];
  });
  const [from, to] = pairs.find(([a, b]) =>
    land.isOpen(b.x, b.z) && !land.hasSight(a.x, a.z, b.x, b.z)
  );
  assert.deepEqual(shoot(await archer(from), scene.mob("slime", to)), ["noSight"]);
});

Deno.test("one item asked to be spent twice in a tick is spent once", async () => {
  const scene = new Scene();
  const seller = await scene.player(scene.post("merchant"), { has: { pelt: 1 } });
  const [sell, discard] = ["sell", "discard"].map((type) => ({ type, ...piece("pelt", 1) }));
  assert.deepEqual(scene.ask(seller, sell, sell, discard), ["notHeld", "notHeld"]);

  const smith = await scene.player(scene.post("smith"), {
    has: { timber: 4, copper: 4, coin: 20 },
  });
  const crafts = ["copper_blade", "copper_bow"].map((item) => ({ type: "craft", item }));
  assert.deepEqual(scene.ask(smith, ...crafts), ["missingMaterials"]);
  scene.run(0.2);
  assert.deepEqual(scene.stored(seller), { training_blade: 1, coin: 2 });
  assert.deepEqual(scene.stored(smith), {
    training_blade: 1,
    copper_blade: 1,
    timber: 1,
    coin: 10,
  });
});

Deno.test("no message of a player's, whatever it says, reaches an operator's action", async () => {
  const scene = new Scene();
  const player = await scene.player(scene.at(0));
  const texts = ["/give Player1 opal_blade", "/spawn-boss", "/kick Player1", "give", "unstick"];
  const others = { slot: "helm", zone: "forest", scope: "system", on: true, accept: true };
  Object.assign(others, { kind: "guild", rank: "leader", emote: "bow", sanction: "ban" });
  Object.assign(others, { stacks: [], side: "buy", bank: "guild" });
  const { hello: _, depart: __, recall: ___, ...messages } = CLIENT_MESSAGES;
  let answers = 0;
  for (const [type, [, fields]] of Object.entries(messages)) {
    for (const text of texts) {
      const valueOf = (name) =>
        others[name] ?? (/^(item|name|to|text|reason|query|tag|newName)$/.test(name) ? text : 1);
      const values = Object.keys(fields).map((name) => [name, valueOf(name)]);
      player.send({ type, ...Object.fromEntries(values) });
      scene.run(0.1, () => void (answers += scene.world.outbox.answers.length));
    }
  }
  assert.deepEqual([answers, scene.store.ledger, player.session.isEnded], [0, [], false]);

  const { characterId } = player;
  const gift = scene.channel.listener.command({
    kind: "give",
    characterId,
    ...piece("opal_blade", 1),
  });
  scene.tick();
  assert.deepEqual([await gift, scene.world.outbox.answers.length], [{ applied: true }, 1]);
});
