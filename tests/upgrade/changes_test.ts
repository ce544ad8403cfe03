/** A release meets a database that it didn't write. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { Land } from "../../channel/sim/land/mod.ts";
import { placeBots } from "../../platform/characters/offline.ts";
import { backUp } from "../../platform/operations/mod.ts";
import { spawnProgram } from "../../platform/process.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { createTerrain, DEFAULT_SEEDS } from "../../shared/terrain/mod.ts";
import { botAccounts } from "../../tools/bots/mod.ts";
import { allPlaying, enter } from "../realm/crowd.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { freePorts } from "../support/ports.ts";
import { startRealm } from "../support/realm.ts";
import { fillRealm } from "../support/filled_realm.ts";

Deno.test("a saved position that can't be walked on moves to the nearest that can", async () => {
  const terrain = createTerrain("forest", DEFAULT_SEEDS.forest);
  const land = new Land(terrain);
  const { spawn } = terrain.layout;
  const around = Array.from({ length: 80 * 80 }, (_, place) => ({
    x: spawn.x - 20 + place % 80 / 2,
    z: spawn.z - 20 + Math.floor(place / 80) / 2,
  }));
  const isOpen = ({ x, z }) => land.isOpen(x, z);
  const inWall = around.find((spot) => distanceBetween(spot, spawn) < 15 && !isOpen(spot));
  const saved = [inWall, { x: 3, z: 3 }, { x: -5000, z: 1e9 }];

  await using realm = await startRealm({ args: ["--no-panoptico"] });
  const accounts = await botAccounts(realm.database, saved.length);
  // Too strong to be bothered by whatever lives on that shore.
  const strong = { faction: 1, level: 30, experience: 0 };
  await placeBots(
    realm.database,
    "forest",
    accounts.map(({ id }, place) => ({ id, ...strong, ...saved[place] })),
  );
  await using players = enter(realm, accounts);
  await allPlaying(players);
  for (const { game } of players) assert.ok(isOpen(game.self));
  const nearest = Math.min(...around.filter(isOpen).map((spot) => distanceBetween(spot, inWall)));
  assert.ok(distanceBetween(players[0].game.self, inWall) <= nearest + 0.5);
  assert.ok(distanceBetween(players[1].game.self, saved[1]) < distanceBetween(spawn, saved[1]) / 2);
});

/** Every row of every table, with the transaction that last wrote it. */
async function everything(database) {
  const tables = await database`select tablename from pg_tables where schemaname = 'public'`;
  return await Promise.all(
    tables.map(async ({ tablename }) => [
      tablename,
      ...await database`select xmin::text, t::text as row from ${database(tablename)} t order by 2`,
    ]),
  );
}

databaseTest(
  "every program refuses a newer database, and leaves it untouched",
  async (db, { url }) => {
    await using folder = await temporaryFolder();
    const backup = join(folder.path, "realm.backup.gz");
    await fillRealm(db);
    await backUp(db, backup);
    await db`insert into schema_migrations (version, name) values (999, 'future')`;
    const before = await everything(db);
    const port = String(freePorts(60));
    for (
      const [program, ...args] of [
        ["tools/start", "--no-build", "--data", folder.path, "--port", port],
        ["web", "--port", port],
        ["panoptico", "--port", port],
        ["channel"],
        ["channel/supervisor"],
        ["admin", "migrate"],
        ["admin", "restore", backup, "--yes"],
        ["admin", "players", "give", "Ana", "jade"],
      ]
    ) {
      const { code, stderr } = await spawnProgram(`${program}/main.ts`, {
        args,
        env: { DATABASE_URL: url, PANOPTICO_TOKEN: crypto.randomUUID() },
        stopsWith: "nothing",
        stdout: "null",
        stderr: "piped",
      }).output();
      const cause = /^\w+: the database has schema version 999, from a newer release.*\n$/;
      assert.match(new TextDecoder().decode(stderr), cause, program);
      assert.equal(code, 1);
    }
    assert.deepEqual(await everything(db), before);
  },
);
