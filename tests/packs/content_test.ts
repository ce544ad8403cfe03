/** What packs add, on the real simulation: abilities, skills, many kinds, and recordings of them. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { startRecording } from "../../channel/record/mod.ts";
import { placeBody } from "../../channel/sim/motion/mod.ts";
import { ITEMS, MOBS, SKILLS, usePacks, VILLAGER_ROLES } from "../../shared/content/mod.ts";
import { EntityKind, Flag } from "../../shared/entity.ts";
import { carriedSkills, distanceBetween } from "../../shared/rules/mod.ts";
import { replay } from "../../tools/replay/replay.ts";
import { Rig } from "../../tools/rig/mod.ts";
import { FIXTURES } from "../compatibility/interface.ts";
import { heard, Scene, shown } from "../game/scene.ts";
import { silentLog } from "../support/characters.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { playWith } from "../support/packs.ts";

const CREATURES = `
name: creatures
mobs:
  imp: { name: Imp, island: forest, levels: 1, appears: summoned, strength: 0, loot: { jade: 1 } }
  shaman: &idle
    like: boar
    strength: 0
    phases:
      - { everySeconds: 3, abilities: [{ at: self, summon: { mob: imp, count: 5 } }] }
      - { health: 0.5, everySeconds: 3, abilities: [{ at: self, heal: 0.6 }] }
  leaper:
    <<: *idle
    rangeTiles: 14
    phases: [{ abilities: [{ leap: true, stunSeconds: 2, delaySeconds: 2 }] }]
  rival: { like: treant }
skills:
  jolt: { name: Jolt, weapon: blade, stunSeconds: 1 }`;

const living = ({ world }, key) =>
  [...world.mobs].filter((id) =>
    MOBS[world.fighters.species[id]].key === key && world.fighters.hp[id] > 0 &&
    !(world.bodies.flags[id] & Flag.Dead)
  );

async function fight(scene, key, options) {
  const player = await scene.player(scene.at(0), options);
  const mob = scene.mob(key, scene.at(1), { hp: 60_000 });
  player.send({ type: "target", id: mob });
  return { player, mob };
}

Deno.test("summons are bounded, give nothing, and fall with their summoner", async () => {
  using _ = playWith(CREATURES);
  const scene = new Scene();
  const { player, mob } = await fight(scene, "shaman");
  const { fighters } = scene.world;
  scene.run(16);
  assert.equal(living(scene, "imp").length, 12);
  player.send({ type: "target", id: living(scene, "imp")[0] });
  assert.ok(scene.run(10, () => living(scene, "imp").length === 11));
  assert.deepEqual([scene.world.drops.size, player.game.progress.experience], [0, 0]);
  fighters.hp[mob] = 1;
  player.send({ type: "target", id: mob });
  scene.run(5);
  assert.deepEqual([living(scene, "imp"), scene.world.ai.summoners.size], [[], 0]);
  assert.equal(scene.world.respawns.length, 1);
});

Deno.test("a phase begins at its health, and healing doesn't undo it", async () => {
  using _ = playWith(CREATURES);
  const scene = new Scene();
  const { player, mob } = await fight(scene, "shaman");
  scene.world.fighters.hp[mob] = 20_000;
  scene.run(14);
  assert.ok(scene.world.fighters.hp[mob] > 50_000);
  assert.deepEqual([living(scene, "imp"), heard(player, "telegraph")], [[], []]);
  assert.equal(heard(player, "flourish").filter(({ kind }) => kind === "enrage").length, 1);
});

Deno.test("a leap lands in its warning and stuns whoever stays, unless a stun breaks it", async () => {
  using _ = playWith(CREATURES);
  const outcomes = [];
  for (const answer of ["stay", "dodge", "stun"]) {
    const scene = new Scene();
    const { player, mob } = await fight(scene, "leaper", {
      state: { loadout: { blade: ["jolt"] } },
    });
    assert.ok(scene.run(10, () => heard(player, "telegraph").length > 0));
    if (answer === "stun") player.send({ type: "useSkill", index: 0 });
    if (answer === "dodge") player.send({ type: "moveTo", ...scene.at(-7) });
    scene.run(2.2);
    const hasLeapt = distanceBetween(player.game.entities.get(mob), scene.at(0)) < 0.7;
    outcomes.push([player.game.selfHas(Flag.Stunned), answer === "dodge" && hasLeapt]);
  }
  assert.deepEqual(outcomes, [[true, false], [false, true], [false, false]]);
});

Deno.test("an island's bosses take turns", async () => {
  using _ = playWith(CREATURES);
  const rig = new Rig();
  const { world } = rig;
  const player = await rig.join({ level: 30, state: { position: world.terrain.layout.lair } });
  const keys = [];
  for (let turn = 0; turn < 3; turn++) {
    keys.push(MOBS[world.fighters.species[world.boss]].key);
    world.fighters.hp[world.boss] = 1;
    player.send({ type: "target", id: world.boss });
    assert.ok(rig.run(20, () => world.boss === 0));
    world.bossReturnsAt = 0;
    rig.run(0.5);
  }
  assert.deepEqual(keys, ["treant", "rival", "treant"]);
});

Deno.test("a player carries three skills of their choice, and keeps the choice", async () => {
  using _ = playWith(CREATURES);
  const scene = new Scene();
  const player = await scene.player(scene.at(0), { level: 4 });
  const carry = (key, index) => ({ type: "carrySkill", key, index });
  const requests = [carry("jolt", 2), carry("whirlwind", 0), carry("mend", 0), carry("jolt", 3)];
  assert.deepEqual(scene.ask(player, ...requests), ["levelTooLow", "cannotUse"]);
  player.session.closed();
  scene.tick();
  const { game } = await scene.rejoin(player.characterId);
  const keys = () => carriedSkills("blade", game.loadout).map(({ key }) => key);
  assert.deepEqual(keys(), ["whirlwind", "cleave", "jolt"]);
  usePacks([], "");
  assert.deepEqual(keys(), ["whirlwind", "cleave", "crushing_blow"]);
});

const many = (line) => Array.from({ length: 300 }, (_, n) => `  ${line(n)}`).join("\n");
const MANY = `
name: many
items:
${many((n) => `blade${n}: { like: copper_blade }`)}
mobs:
${many((n) => `beast${n}: { like: slime, levels: [1, 12], loot: { blade${n}: 1 } }`)}
  crab: { like: scarab, island: reef0, levels: [12, 22] }
skills:
${many((n) => `cut${n}: { like: cleave }`)}
islands:
${[0, 1, 2, 3, 4].map((n) => `  reef${n}: { like: desert }`).join("\n")}
villagers:
${many((n) => `folk${n}: { name: Folk, island: ${n < 280 ? `reef${n % 5}` : "forest"} }`)}
`.replace(
  "  crab:",
  [1, 2, 3, 4].map((n) => `  crab${n}: { like: crab, island: reef${n} }\n`).join("") + "  crab:",
);

Deno.test("more than 256 kinds of everything work, and an old client sees stand-ins", async () => {
  using _ = playWith(MANY);
  const scene = new Scene();
  const player = await scene.player(scene.at(0), {
    weapon: "blade298",
    state: { loadout: { blade: ["cut299"] } },
  });
  const { game } = player;
  const code = gunzipSync(readFileSync(join(FIXTURES, "0.1.0", "client.js.gz")));
  const old = new (await import(`data:text/javascript;base64,${code.toString("base64")}`)).Game();
  const receive = game.receive.bind(game);
  game.receive = (frame) => (old.receive(frame), receive(frame));

  const mob = scene.mob("beast299", scene.at(1), { hp: 1 });
  scene.run(0.5);
  assert.deepEqual([MOBS[game.entities.get(mob).species].key, old.entities.get(mob).species], [
    "beast299",
    0,
  ]);
  assert.equal(ITEMS[game.self.weapon].key, "blade298");
  scene.ask(player, { type: "target", id: mob }, { type: "useSkill", index: 0 });
  const drops = new Set();
  scene.run(3, () => {
    for (const it of game.entities.values()) {
      if (it.kind === EntityKind.Drop) drops.add(ITEMS[it.species].key);
    }
  });
  assert.equal(SKILLS[heard(player, "skill")[0].skill].key, "cut299");
  assert.deepEqual([drops.has("blade299"), shown(player).blade299], [true, 1]);

  const { x, z } = scene.post("folk299");
  placeBody(scene.world, player.id, x, z);
  scene.run(0.5);
  const folk = game.entities.values()
    .find(({ kind, species }) =>
      kind === EntityKind.Villager && VILLAGER_ROLES[species] === "folk299"
    );
  player.send({ type: "target", id: folk.id });
  scene.run(2);
  assert.equal(heard(player, "dialog")[0].role, "folk299");
});

Deno.test("a recording replays with the packs that it was made with", async () => {
  await using folder = await temporaryFolder();
  {
    using _ = playWith(CREATURES);
    const scene = new Scene();
    await fight(scene, "shaman");
    scene.run(5);
    await using _recorder = scene.channel.recorder = startRecording(scene.world, 1, {
      record: folder.path,
      log: silentLog,
    });
    scene.run(10);
  }
  using _ = playWith("name: other\nmobs: { boar: { strength: 9 } }");
  const [{ name }] = Deno.readDirSync(folder.path);
  const { outcome, ticks } = replay(readFileSync(join(folder.path, name)));
  assert.deepEqual([outcome, ticks], ["complete", 300]);
});
