/** What every earlier release stored must open whole. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { checkLedger } from "../../platform/characters/mod.ts";
import { connect } from "../../platform/database/mod.ts";
import { locateDatabase } from "../../platform/embedded/mod.ts";
import { distanceBetween } from "../../shared/rules/mod.ts";
import { Admin } from "../admin/cli.ts";
import { allPlaying, enter, walk } from "../realm/crowd.ts";
import { createTestDatabase } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { startRealm } from "../support/realm.ts";
import { contentsOf } from "../support/filled_realm.ts";
import { FIXTURES, fortuneOf, migrationDigests, tableDigests, unpackDatabase } from "./fixture.ts";

/** A later island may have grown a tree or a wall where the player stood. */
const NEAR_TILES = 8;

const releases = [...Deno.readDirSync(FIXTURES)].map(({ name }) => name).sort();
assert.ok(releases.length > 0);

async function assertWhole(database, { tables }) {
  assert.deepEqual(tableDigests(await contentsOf(database), tables), tables);
  assert.deepEqual((await checkLedger(database)).imbalances, []);
}

async function logIn(realm, { name, password }) {
  const response = await fetch(`${realm.url}/login`, {
    method: "POST",
    body: new URLSearchParams({ name, password }),
    redirect: "manual",
  });
  await response.body?.cancel();
  assert.equal(response.status, 303);
  const cookie = response.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
  return enter(realm, [{ name, cookie }]);
}

for (const release of releases) {
  const fixture = join(FIXTURES, release);
  const expected = JSON.parse(Deno.readTextFileSync(join(fixture, "expected.json")));

  Deno.test(`the migrations of ${release} are unedited`, async () => {
    const first = Object.entries(await migrationDigests())
      .slice(0, Object.keys(expected.migrations).length);
    assert.deepEqual(Object.fromEntries(first), expected.migrations);
  });

  Deno.test(`the backup of ${release} restores whole`, async () => {
    await using fresh = await createTestDatabase({ migrated: false });
    await new Admin({ url: fresh.url }).text("restore", join(fixture, "realm.backup.gz"));
    await assertWhole(fresh.database, expected);
  });

  Deno.test(`the data folder of ${release} opens whole, and its player plays on`, async () => {
    await using folder = await temporaryFolder();
    await unpackDatabase(fixture, folder.path);
    {
      await using place = await locateDatabase(folder.path);
      await new Admin({ folder: folder.path }).text("migrate");
      const database = connect(place.url, { queryTimeoutSeconds: 60 });
      await assertWhole(database, expected).finally(() => database.end());
    }
    await using realm = await startRealm({ dataFolder: folder.path, args: ["--no-panoptico"] });
    await using players = await logIn(realm, expected.player);
    const [player] = players;
    await allPlaying(players);
    assert.deepEqual(fortuneOf(player.game), expected.player.fortune);
    assert.ok(distanceBetween(player.game.self, expected.player.position) < NEAR_TILES);
    await walk(player);
  });
}
