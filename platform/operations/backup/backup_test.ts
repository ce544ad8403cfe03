import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createTar } from "nanotar";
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
import { contentsOf, fillRealm } from "../../../tests/support/filled_realm.ts";
import { until } from "../../../tests/support/wait.ts";
import { deleteAccount } from "../../accounts/mod.ts";
import { checkLedger, giveOffline, writeBatch } from "../../characters/mod.ts";
import { ABANDONED_SECONDS, dropSnapshots } from "../../embedded/snapshot.ts";
import { setIgnored } from "../../social/mod.ts";
import { backUp, restore, scheduleBackups, setBan, verifyBackup } from "../mod.ts";
import { readBackupFile, writeBackupFile } from "./file.ts";
import { CLEARED_TABLES, KEPT_TABLES, UNTOUCHED_TABLES } from "./tables.ts";

const namesIn = (path) => [...Deno.readDirSync(path)].map(({ name }) => name).sort();

/** What a backup has added to the database: schemas, and triggers on the realm's tables. */
const leftovers = async (db) =>
  (await db`
    select nspname as name from pg_namespace where nspname like '%snapshot%'
    union select tgname from pg_trigger where tgname like '%snapshot%'`).map(({ name }) => name);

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
  await fillRealm(db);
  // Beyond a gap in the ids that is wider than a page.
  await db`alter table accounts alter id restart with 9000`;
  await giveOffline(db, await addCharacter(db, "Far"), { item: "jade", refine: 0, count: 2 });
  const ana = await lease(db, 1);
  const before = await contentsOf(db);

  // The backup waits for these writes, which would never end if it held a lock or the embedded
  // database's gate. After its first page, every kind of change meets rows that it has yet to read.
  const changes = [
    async () => {
      await deleteAccount(db, 2);
      await deleteAccount(db, await addCharacter(db, "Brief"));
      await giveOffline(db, await addCharacter(db, "Later"), { item: "jade", refine: 0, count: 1 });
      await db`delete from holdings where character_id = 9000`;
      await db`update holdings set refine = 1 where character_id = 3`;
      await db`update holdings set refine = 0 where character_id = 3 and item = 'hide'`;
      await db`update sessions set account_id = 3`;
      await db`update reports set note = 'seen'`;
      await setBan(db, 3, Infinity, null);
      await setIgnored(db, 1, 3, true);
    },
    // A second backup has a moment of its own.
    async () => {
      between = await contentsOf(db);
      await backUp(db, `${path}2`, save);
    },
  ];
  let between;
  let sequence = ana.lastOperation;
  async function save() {
    const operations = [operation(ana, ++sequence, { hide: 1, ore: sequence % 2 ? -1 : 1 })];
    assert.deepEqual(await writeBatch(db, [{ ...ana, operations }]), [{ kind: "written" }]);
  }
  await backUp(db, path, async () => {
    await save();
    await changes.shift()?.();
  });
  assert.deepEqual(await leftovers(db), []);
  await restore(db, `${path}2`);
  assert.deepEqual(await contentsOf(db), between);
  assert.equal(Deno.statSync(path).mode & 0o777, 0o600);

  await restore(db, path);
  assert.deepEqual(await contentsOf(db), before);
  assert.deepEqual((await checkLedger(db)).imbalances, []);
  await lease(db, ana.characterId, 2);
  assert.deepEqual(await writeBatch(db, [{ ...ana, operations: [] }]), [{ kind: "lost" }]);
});

databaseTest("an interrupted backup leaves nothing in the embedded database", async (db) => {
  await using folder = await temporaryFolder();
  const path = join(folder.path, "realm.backup.gz");
  await fillRealm(db);
  await assert.rejects(backUp(db, path, () => assert.fail("given up")), /given up/);
  assert.deepEqual(await leftovers(db), []);

  // To the database, a backup that hangs is the same as one that was killed.
  const sweep = () => db.unsafe(dropSnapshots(ABANDONED_SECONDS));
  const hanging = backUp(db, path, async () => {
    await sweep();
    const [schema] = (await leftovers(db)).sort();
    for (let level = 2; level < 10; level++) await db`update characters set level = ${level}`;
    assert.equal((await db`select from ${db(schema)}.characters`).length, 3);
    await db`update ${db(schema)}.snapshot_reader set seen_at = now() - interval '3 minutes'`;
    await sweep();
    assert.deepEqual(await leftovers(db), []);
  });
  await assert.rejects(hanging, /paused too long: run it again/);
  assert.deepEqual(namesIn(folder.path), []);

  await backUp(db, path);
  await assert.rejects(backUp(db, path, () => restore(db, path)), /realm was replaced/);
}, { engine: "embedded" });

databaseTest("a backup removes the drafts of killed ones, and no other file", async (db) => {
  await using folder = await temporaryFolder();
  const others = ["film.mp4.7.partial", "live.backup.gz.7.partial"];
  for (const name of [...others, `realm.${Deno.pid}.partial`, "killed.backup.gz.7.partial"]) {
    Deno.writeTextFileSync(join(folder.path, name), "");
  }
  using live = await Deno.open(join(folder.path, others[1]));
  await live.lock(true);
  await backUp(db, join(folder.path, "realm"));
  assert.deepEqual(namesIn(folder.path), [...others, "realm"]);
});

databaseTest("a backup restores the same when it has been unpacked", async (db) => {
  await using folder = await temporaryFolder();
  const path = join(folder.path, "realm.backup");
  await fillRealm(db);
  const before = await contentsOf(db);
  await backUp(db, path);
  const text = gunzipSync(Deno.readFileSync(path)).toString();
  for (const saved of [text, text.trimEnd(), `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`]) {
    Deno.writeTextFileSync(path, saved);
    await addCharacter(db, "Later");
    await restore(db, path);
    assert.deepEqual(await contentsOf(db), before);
  }
});

databaseTest(
  "a damaged, foreign or newer backup is named as such and harms nothing",
  async (db) => {
    await using folder = await temporaryFolder();
    const [good, bad] = ["good", "bad"].map((name) => join(folder.path, name));
    await fillRealm(db);
    await backUp(db, good);
    await addCharacter(db, "Later");
    const before = await contentsOf(db);
    const bytes = Deno.readFileSync(good);
    const text = gunzipSync(bytes).toString();

    const causes = [
      ["", /not an Ilha backup: it is empty/],
      [gzipSync(""), /not an Ilha backup: it is empty/],
      ["not gzip", /not an Ilha backup: it doesn't begin/],
      [gzipSync("some other file\n"), /not an Ilha backup: it doesn't begin/],
      [Buffer.from("\x89PNG\r\n", "latin1"), /not an Ilha backup: it is not text/],
      [gzipSync(bytes), /gzipped twice/],
      [gzipSync(createTar([{ name: "good", data: bytes }])), /tar archive/],
      ["PK\x03\x04", /zip archive/],
      [Buffer.from("28b52ffd", "hex"), /zstd/],
      [gzipSync("--\n-- PostgreSQL database dump\n"), /pg_dump/],
      ["<!DOCTYPE html>", /web page/],
      [Buffer.from(`\ufeff${text}`, "utf16le"), /converted as text/],
      [Buffer.from(bytes).toString(), /converted as text/],
      [bytes.subarray(0, bytes.length / 2), /damaged: it is cut short/],
      ...[40, text.length / 2, -9].map((end) => [text.slice(0, end), /damaged: it is cut short$/]),
      [gzipSync(text.replace(/end \w+\n$/, "")), /damaged: it is cut short$/],
      [
        bytes.map((byte, index) => index === bytes.length - 6 ? byte ^ 1 : byte),
        /damaged: .*altered/,
      ],
      [gzipSync(text.replace('"Ana"', '"Eve"')), /damaged: its checksum does not match/],
      [text.replace("\naccounts", "\n?"), /damaged: one of its lines was altered/],
      [gzipSync(text + text), /damaged: something follows/],
      ['{"format":"ilha-backup","schemaVersion":9999}\n', /from a newer release/],
    ];
    for (const [contents, cause] of causes) {
      Deno.writeFileSync(bad, Buffer.from(contents));
      await assert.rejects(verifyBackup(bad), cause);
      await assert.rejects(restore(db, bad), cause);
    }
    await assert.rejects(verifyBackup(folder.path), /it is a folder/);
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
  await fillRealm(db);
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
