import assert from "node:assert/strict";
import { join } from "node:path";
import { connect } from "../../platform/database/mod.ts";
import { locateDatabase } from "../../platform/embedded/mod.ts";
import { addCharacter } from "../support/characters.ts";
import { createTestDatabase, databaseTest } from "../support/database.ts";
import { createDataFolder } from "../support/embedded.ts";
import { contentsOf, fillRealm } from "../support/filled_realm.ts";
import { Admin } from "./cli.ts";

/** Each restore adds its own line to the audit log. */
async function contentsBeforeRestores(db) {
  const contents = await contentsOf(db);
  return { ...contents, audit_log: contents.audit_log.filter((row) => !row.includes('"restore"')) };
}

databaseTest(
  "a realm goes from Postgres to embedded and back, unchanged",
  async (source, { url }) => {
    await using folder = await createDataFolder();
    await using target = await createTestDatabase({ engine: "postgres", migrated: false });
    const [out, back] = ["out", "back"].map((name) => join(folder.path, `${name}.backup.gz`));
    await fillRealm(source);
    const original = await contentsOf(source);
    for (const [table, rows] of Object.entries(original)) assert.ok(rows.length > 0, table);

    const { stdout, stderr } = await new Admin({ url }).run(["backup", out, "--json"]);
    assert.equal(JSON.parse(stdout).rows.accounts, 3);
    assert.match(stderr, /backing up .*100%/);

    const embedded = new Admin({ folder: folder.path });
    assert.match(await embedded.text("restore", out), /Restored 3 account/);
    {
      await using place = await locateDatabase(folder.path);
      const db = connect(place.url);
      assert.deepEqual(await contentsBeforeRestores(db).finally(() => db.end()), original);
      await embedded.text("backup", back);
    }

    await new Admin({ url: target.url }).text("restore", back);
    assert.deepEqual(await contentsBeforeRestores(target.database), original);
    assert.equal(await addCharacter(target.database, "Next"), 5, "no id is used twice");
  },
  { engine: "postgres" },
);
