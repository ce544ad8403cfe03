import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  addChannel,
  addCharacter,
  lease,
  operation,
  silence,
  silentLog,
} from "../../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest } from "../../../tests/support/database.ts";
import { temporaryFolder } from "../../../tests/support/embedded.ts";
import { contentsOf, stock } from "../../../tests/support/stocked_realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { checkLedger, writeBatch } from "../../characters/mod.ts";
import { backUp, restore, scheduleBackups, verifyBackup } from "../mod.ts";
import { readBackupFile, writeBackupFile } from "./file.ts";
import { CLEARED_TABLES, KEPT_TABLES, UNTOUCHED_TABLES } from "./tables.ts";

const namesIn = (path) => [...Deno.readDirSync(path)].map(({ name }) => name).sort();

/** A well-formed backup with other contents. */
const rewrite = (from, to, edit) =>
  writeBackupFile(to, async (write) => {
    for await (const part of readBackupFile(from)) await write(edit(part));
  });

databaseTest("every table is either backed up or known not to be", async (db) => {
  const tables = await db`select tablename from pg_tables where schemaname = 'public'`;
  assert.deepEqual(
    tables.map(({ tablename }) => tablename).sort(),
    [...KEPT_TABLES.map(({ name }) => name), ...CLEARED_TABLES, ...UNTOUCHED_TABLES].sort(),
  );
});

bothEnginesTest("a backup is of one moment, though saves land while it is made", async (db) => {
  await using folder = await temporaryFolder();
  const path = join(folder.path, "realm.backup.gz");
  await stock(db);
  const ana = await lease(db, 1);
  const before = await contentsOf(db);

  // Every page sets off a save. Between the ledger's pages the backup waits for them, which would
  // never end if it held a lock or the embedded database's gate.
  let saves = Promise.resolve();
  let sequence = ana.lastOperation;
  await backUp(db, path, async (share) => {
    const operations = [operation(ana, ++sequence, { hide: 1 })];
    saves = saves.then(() => writeBatch(db, [{ ...ana, operations }]));
    if (share > 0.85) assert.deepEqual(await saves, [{ kind: "written" }]);
  });
  assert.equal(Deno.statSync(path).mode & 0o777, 0o600);

  await restore(db, path);
  assert.deepEqual(await contentsOf(db), before);
  assert.deepEqual((await checkLedger(db)).imbalances, []);
  await lease(db, ana.characterId, 2);
  assert.deepEqual(await writeBatch(db, [{ ...ana, operations: [] }]), [{ kind: "lost" }]);
});

databaseTest(
  "a damaged, foreign or newer backup is named as such and harms nothing",
  async (db) => {
    await using folder = await temporaryFolder();
    const [good, bad] = ["good", "bad"].map((name) => join(folder.path, name));
    await stock(db);
    await backUp(db, good);
    await addCharacter(db, "Later");
    const before = await contentsOf(db);
    const bytes = Deno.readFileSync(good);
    const text = gunzipSync(bytes).toString();

    const damaged = [
      new Uint8Array(),
      new TextEncoder().encode("not gzip"),
      gzipSync("some other file\n"),
      bytes.subarray(0, bytes.length / 2),
      bytes.map((byte, index) => index === bytes.length >> 1 ? byte ^ 1 : byte),
      gzipSync(text.replace('"Ana"', '"Eve"')),
      gzipSync(text.replace(/end \w+\n$/, "")),
      gzipSync(text + text),
    ];
    for (const contents of damaged) {
      Deno.writeFileSync(bad, contents);
      await assert.rejects(verifyBackup(bad), /bad is damaged or is not an Ilha backup/);
      await assert.rejects(restore(db, bad));
    }
    await rewrite(good, bad, (part) => part.table ? part : { ...part, schemaVersion: 9999 });
    await assert.rejects(restore(db, bad), /from a newer release/);
    await rewrite(
      good,
      bad,
      (part) => part.table === "ledger" ? { ...part, table: "other" } : part,
    );
    await assert.rejects(restore(db, bad), /doesn't know: other/);

    await addChannel(db, 1);
    await assert.rejects(restore(db, good), /stop the realm first/);
    await silence(db, 1);
    assert.deepEqual(await contentsOf(db), before);
    assert.equal(await addCharacter(db, "Next"), 6);
  },
);

databaseTest("a column that a backup lacks takes its default", async (db) => {
  await using folder = await temporaryFolder();
  const [full, older] = ["full", "older"].map((name) => join(folder.path, name));
  await stock(db);
  await backUp(db, full);
  await rewrite(full, older, (part) => {
    return part.table ? part : { ...part, columns: { ...part.columns, realm: ["only_row"] } };
  });
  await restore(db, older);
  assert.equal((await db`select signup_open from realm`)[0].signupOpen, true);
});

databaseTest("a backup that fails leaves the old file and no draft", async (db) => {
  await using folder = await temporaryFolder();
  const path = join(folder.path, "realm");
  Deno.writeTextFileSync(path, "the last one");
  await assert.rejects(backUp(db, path, () => assert.fail("given up")), /given up/);
  assert.deepEqual([namesIn(folder.path), Deno.readTextFileSync(path)], [
    ["realm"],
    "the last one",
  ]);
});

databaseTest("the schedule keeps its newest backups, and deletes nothing else", async (db) => {
  await using folder = await temporaryFolder();
  const old = "scheduled-2001-01-01T00-00-00.000Z.backup.gz";
  for (const name of ["mine.backup.gz", old, `${old}.7.partial`]) {
    Deno.writeTextFileSync(join(folder.path, name), "");
  }
  const seen = new Set();
  {
    const options = { database: db, directory: folder.path, log: silentLog, keep: 2 };
    await using _schedule = scheduleBackups({ ...options, everyHours: 0.1 / 3600 });
    await until(() => {
      for (const name of namesIn(folder.path)) if (name.endsWith(".gz")) seen.add(name);
      return seen.size >= 5;
    });
  }
  const [mine, ...kept] = namesIn(folder.path);
  assert.deepEqual([mine, kept.length], ["mine.backup.gz", 2]);
  for (const name of kept) await verifyBackup(join(folder.path, name));
});
