/** Run by full_disk_test.ts, with the folder of a small disk of its own. */

import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { checkLedger } from "../../platform/characters/mod.ts";
import { Admin } from "../admin/cli.ts";
import { allPlaying, gather, walk } from "../realm/crowd.ts";
import { held } from "../support/characters.ts";
import { createDataFolder, temporaryFolder } from "../support/embedded.ts";
import { startRealm } from "../support/realm.ts";
import { until } from "../support/wait.ts";

const [disk] = Deno.args;
const [dataFolder, ballast, backup] = ["data", "ballast", "realm.backup.gz"]
  .map((name) => join(disk, name));

function fillDisk() {
  using file = Deno.openSync(ballast, { create: true, append: true });
  assert.throws(() => {
    while (true) file.writeSync(new Uint8Array(2 ** 20));
  }, /No space left/);
}

Deno.test("a realm whose disk fills up", async (t) => {
  await using empty = await createDataFolder();
  await cp(empty.path, dataFolder, { recursive: true });
  await using realm = await startRealm({ dataFolder, args: ["--no-panoptico"] });
  await using players = await gather(realm, 1);
  const [player] = players;
  const admin = new Admin({ url: realm.databaseUrl });
  const jade = () => player.game.countOf({ item: "jade", refine: 0 });
  await allPlaying(players);
  await admin.text("players", "give", player.name, "jade", "10");
  await admin.text("backup", backup);

  await t.step("refuses a backup, and keeps the one before", async () => {
    const before = Deno.readFileSync(backup);
    fillDisk();
    const { code, stderr } = await admin.run(["backup", backup, "--yes"]);
    assert.match(stderr, /^admin: cannot write the backup .*No space left/m);
    assert.equal(code, 1);
    assert.deepEqual(Deno.readFileSync(backup), before);
    assert.equal([...Deno.readDirSync(disk)].length, 3);
  });

  await t.step("can still be backed up to another disk", async () => {
    await using elsewhere = await temporaryFolder();
    assert.equal((await admin.json("backup", join(elsewhere.path, "rescued"))).rows.accounts, 1);
  });

  await t.step("says why it can't save, shows nothing unsaved, and keeps its players", async () => {
    // Brings on the moment, otherwise minutes away, at which the write-ahead log needs a new file.
    await until(() => realm.database`select pg_switch_wal()`.then(() => false, () => true));
    await until(() => realm.log.some((line) => /"error".*No space left on device/.test(line)));
    player.send({ type: "discard", item: "jade", refine: 0, count: 3 });
    await walk(player);
    assert.equal(jade(), 10);
  });

  await t.step("carries on by itself once there is room", async () => {
    Deno.removeSync(ballast);
    await until(() => jade() === 7, { timeoutMs: 120_000 });
    assert.equal((await held(realm.database, player.id)).jade, 7);
    assert.deepEqual((await checkLedger(realm.database)).imbalances, []);
    assert.equal(player.history.filter(({ state }) => state === "playing").length, 1);
  });

  await t.step("names the full disk when it can't start, and is whole afterwards", async () => {
    await players.leave();
    assert.equal(await realm.stop(), 0);
    fillDisk();
    await assert.rejects(realm.start(), /\nstart: .*No space left on device.*$/);
    Deno.removeSync(ballast);
    const shown = await new Admin({ folder: dataFolder }).text("accounts", "show", player.name);
    assert.match(shown, /jade\W+7\b/);
  });
});
