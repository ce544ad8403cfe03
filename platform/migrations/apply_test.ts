import assert from "node:assert/strict";
import { bothEnginesTest } from "../../tests/support/database.ts";
import { connect } from "../database/mod.ts";
import { applyMigrations } from "./apply.ts";
import { checkSchema, migrate, SCHEMA_VERSION } from "./mod.ts";

const EMPTY = { migrated: false };
const FIRST = { version: 1, name: "a", sql: "create table a (n int); insert into a values (1)" };
const SECOND = { version: 2, name: "b", sql: "insert into a values (2)" };

bothEnginesTest("programs that start at once apply each migration once", async (db, { url }) => {
  const applied = await Promise.all(Array.from({ length: 6 }, async () => {
    await using own = connect(url);
    return await applyMigrations(own, [FIRST, SECOND]);
  }));
  assert.deepEqual(applied.flat(), ["001_a", "002_b"]);
  assert.equal((await db`select from a`).length, 2);
}, EMPTY);

bothEnginesTest("a failed migration leaves the schema as it was", async (db) => {
  await applyMigrations(db, [FIRST]);
  const broken = { version: 3, name: "c", sql: "select nonsense" };
  await assert.rejects(applyMigrations(db, [FIRST, SECOND, broken]), /nonsense/);
  assert.deepEqual(await applyMigrations(db, [FIRST, SECOND]), ["002_b"]);
  assert.equal((await db`select from a`).length, 2);
}, EMPTY);

bothEnginesTest("a database from a newer release is refused untouched", async (db) => {
  await applyMigrations(db, [FIRST, { ...SECOND, version: 3 }]);
  await assert.rejects(applyMigrations(db, [FIRST, SECOND]), /version 3, from a newer release/);
  assert.equal((await db`select from a`).length, 2);
}, EMPTY);

bothEnginesTest("the realm's own migrations run, numbered without gaps", async (db) => {
  await assert.rejects(checkSchema(db), /lacks \d+ migration/);
  const versions = (await migrate(db)).map((name) => parseInt(name));
  assert.deepEqual(versions, Array.from({ length: SCHEMA_VERSION }, (_, i) => i + 1));
  await checkSchema(db);
  assert.deepEqual(await migrate(db), []);
}, EMPTY);
