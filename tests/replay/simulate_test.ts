import assert from "node:assert/strict";
import { BLOCKS_PER_TILE } from "../../shared/constants.ts";
import { dropLoot } from "../../channel/sim/items/drops.ts";
import { emitOperation } from "../../channel/sim/items/operations.ts";
import { runSeed, Simulation } from "../../tools/simulate/simulation.ts";

// Seeds that divide by three play in the forest, so only one island has to be surveyed.

Deno.test("every invariant holds among every kind of fault", async () => {
  const { failure, counts } = await runSeed(3, { ticks: 6000, players: 12 });
  assert.equal(failure, undefined, `deno task simulate --seed 3 --runs 1 --players 12: ${failure}`);
  const wanted = [
    ...["storeStalls", "unknownOutcomes", "failedWrites", "evictions", "lateAcquires"],
    ...["drops", "lineStalls", "doubleLogins", "garbage", "hostileRequests", "doubleSpends"],
    ...["lootOperations", "gatherOperations", "sellOperations", "discardOperations"],
  ];
  assert.deepEqual(wanted.filter((name) => !counts[name]), []);
});

Deno.test("a seed plays the same run again, and another seed another", async () => {
  const settings = { ticks: 300, players: 6 };
  const first = await runSeed(6, settings);
  assert.notEqual((await runSeed(9, settings)).hash, first.hash);
  assert.deepEqual(await runSeed(6, settings), first);
});

const coins = (count) => [{ item: "coin", refine: 0, count }];

/** Each breaks the channel as a bug might, and must be caught by this invariant. */
const BUGS = {
  "a body is put in a house": ["walls", ({ world, player }) => {
    const { column, row } = world.terrain.layout.structures.find(({ kind }) => kind === "hall");
    world.bodies.x[player.id] = (column + 2) / BLOCKS_PER_TILE;
    world.bodies.z[player.id] = (row + 2) / BLOCKS_PER_TILE;
  }],
  "a mob's position is NaN": ["numbers", ({ world }) => world.bodies.z[world.boss] = NaN],
  "mana is NaN": ["numbers", ({ player }) => player.mana = NaN],
  "coins appear in a bag": ["items", ({ player }) => player.held.set("coin", coins(7)[0])],
  "loot is given with no drop": [
    "items",
    ({ world, player, afterStep }) =>
      afterStep(() => emitOperation(world, player, { reason: "loot", changes: coins(7) })),
  ],
  "a drop is picked up and stays": ["items", ({ world, player }) => {
    dropLoot(world, player.id, player, "coin", 1);
    world.drops.delete = () => false;
  }],
  "the store confirms what it never wrote": [
    "items",
    ({ database }) => database.write = () => true,
  ],
  "an eviction is not passed on": ["leases", ({ channel, database, player }) => {
    channel.listener.evicted = () => {};
    database.takeLease(player.characterId);
  }],
  "a lease is never released": ["leases", ({ store }) => store.release = async () => {}],
  "a client is not told who left": ["views", ({ world, player, connection }) => {
    dropLoot(world, player.id, player, "coin", 1);
    connection.game.entities.delete = () => {};
  }],
  "a client is an eighth of a tile off": [
    "views",
    ({ connection }) => connection.game.self.x += 1 / 8,
  ],
  "a newcomer is taken for the last holder of its id": ["views", ({ world, player, afterStep }) => {
    dropLoot(world, player.id, player, "coin", 1);
    afterStep(() =>
      world.tick % 10 || world.drops.forEach((_, id) => world.fighters.species[id]++)
    );
  }],
};

Deno.test("each invariant can fail", async (t) => {
  for (const [name, [invariant, plant]] of Object.entries(BUGS)) {
    await t.step(`${invariant}: ${name}`, async () => {
      const simulation = new Simulation(3, 4);
      const { world, channel, users, random } = simulation;
      random.isSuspended = true;
      while (world.tick < 60) await simulation.tick();
      const connection = users.flatMap(({ connections }) => connections).find(({ session }) =>
        session.player
      );
      const afterStep = (afterStep) =>
        channel.recorder = { heard() {}, beforeStep() {}, afterStep };
      plant({ ...simulation, connection, player: connection.session.player, afterStep });
      await assert.rejects(async () => {
        for (; world.tick < 600; random.isSuspended = world.tick < 120) await simulation.tick();
        await simulation.finish();
      }, { invariant });
    });
  }
});
