import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { SWEEP_TICKS } from "../../channel/sim/checkpoint/hash.ts";
import { hashWorld, restoreWorld, saveWorld } from "../../channel/sim/checkpoint/mod.ts";
import { partsOf } from "../../channel/sim/checkpoint/parts.ts";
import { createWorld, step } from "../../channel/sim/mod.ts";
import { RouteStatus } from "../../channel/sim/motion/planner.ts";
import { SKILLS } from "../../shared/content/mod.ts";
import { Simulation } from "../../tools/simulate/simulation.ts";

const simulation = new Simulation(3, 16);
const { world } = simulation;
const copyOf = (original) => restoreWorld(original.terrain, saveWorld(original));
const isSame = (a, b) => Buffer.compare(saveWorld(a), saveWorld(b)) === 0;

/** What is hardest to save. A checkpoint is taken when each is first seen. */
const MOMENTS = {
  "a skill": () => world.players.some(({ skill }) => skill),
  "a party": () => world.parties.size > 0,
  "a felled node": () => world.nodes.values().some(({ reserve }) => reserve === 0),
  "a drop": () => world.drops.size > 0,
  "a fight": () => world.ai.damageTo.size > 0,
  "a forging": () => world.players.some(({ pending }) => pending.some(({ outcome }) => outcome)),
  "a search": () => world.routes.wait.includes(RouteStatus.Searching),
  "a freed id": () => world.ids.inUse < world.ids.limit - 1,
};

Deno.test("a restored world goes on exactly as the original does", async () => {
  const awaited = new Set(Object.keys(MOMENTS));
  const twins = new Set();
  simulation.channel.recorder = {
    heard() {},
    beforeStep: (inbox) => twins.forEach(({ twin }) => step(twin, structuredClone(inbox))),
    afterStep() {},
  };
  while (awaited.size + twins.size > 0) {
    assert.ok(world.tick < 20_000, `the run never had ${[...awaited]}`);
    if (world.tick > 300 && awaited.has("a search")) sendMobsAcrossTheIsland();
    await simulation.tick();
    for (const entry of twins) {
      const { twin, moment, endsAt } = entry;
      assert.equal(hashWorld(twin), hashWorld(world), `after ${moment}, at tick ${world.tick}`);
      if (world.tick < endsAt) continue;
      assert.deepEqual(twin.outbox, world.outbox);
      assert.deepEqual(twin.players, world.players);
      assert.ok(isSame(twin, world), moment);
      twins.delete(entry);
    }
    const moment = [...awaited].find((name) => MOMENTS[name]());
    if (awaited.delete(moment)) {
      twins.add({ twin: copyOf(world), moment, endsAt: world.tick + 150 });
    }
  }

  function sendMobsAcrossTheIsland() {
    for (const { routes, mobs } of [world, ...[...twins].map(({ twin }) => twin)]) {
      for (const id of mobs) routes.request(id, 1024 - world.bodies.x[id], 100, 0);
    }
  }
});

Deno.test("what was one object is one object again", () => {
  const original = copyOf(world);
  const [a, b] = original.players;
  original.parties.set(9, a.party = b.party = { id: 9, members: [a, b], reported: "" });
  a.skill = SKILLS[1];
  const { players, playerById, playerByCharacter, parties } = copyOf(original);
  assert.ok(playerById[a.id] === players[0] && playerByCharacter.get(a.characterId) === players[0]);
  assert.ok(parties.get(9) === players[0].party && players[0].party.members[1] === players[1]);
  assert.ok(players[0].skill === SKILLS[1]);
});

Deno.test("new state is saved unasked, or the checkpoint refuses by name", () => {
  const grown = copyOf(world);
  grown.players[0].quests = new Map([["well", { stage: -0.5, seen: new Set(["é"]) }]]);
  assert.deepEqual(copyOf(grown).players[0].quests, grown.players[0].quests);

  for (const strange of [() => 1, new Date(), new Uint8Array(1), new (class Pet {})(), 1n]) {
    grown.players[0].quests = strange;
    assert.throws(() => saveWorld(grown), /cannot hold world\.players/);
  }
  const withField = (weather) => Object.assign(createWorld(world.terrain, [1]), { weather });
  assert.throws(() => saveWorld(withField(new WeakMap())), /cannot hold world\.weather/);
  assert.throws(() => copyOf(withField("rain")), /the world has other parts/);
});

Deno.test("the hash notices a change in every part of the world", () => {
  const twin = copyOf(world);
  const hashAt = (turn) => hashWorld(Object.assign(twin, { tick: turn }));
  const hashes = Array.from({ length: SWEEP_TICKS }, (_, turn) => hashAt(turn));
  const differs = () => hashes.findLastIndex((hash, turn) => hashAt(turn) !== hash) >= 0;
  const { columns, fields } = partsOf(twin);
  assert.ok(columns.length > 50 && fields.length > 30);
  for (const { path, bytes } of columns) {
    bytes[bytes.length - 1] ^= 1;
    assert.ok(differs(), path);
    bytes[bytes.length - 1] ^= 1;
  }
  const player = twin.players.at(-1);
  const places = [...fields, ...Object.keys(player).map((key) => ({ owner: player, key }))];
  for (const { owner, key } of places.filter(({ key }) => key !== "tick")) {
    const old = owner[key];
    owner[key] = typeof old === "number" ? old + 1 : [{ ...player, name: "other" }, 0, 0];
    assert.ok(key === "players" || differs(), key);
    owner[key] = old;
  }
  assert.ok(!differs());

  for (const column of [twin.bodies.x, twin.fighters.hp, twin.ai.deadline]) {
    column[player.id] += 1;
    assert.ok(hashes.every((hash, turn) => hashAt(turn) !== hash), "on the very tick");
    column[player.id] -= 1;
  }
});
