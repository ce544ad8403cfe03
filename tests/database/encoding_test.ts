import assert from "node:assert/strict";
import { join } from "node:path";
import { createAccount, findAccount } from "../../platform/accounts/mod.ts";
import { connect, openDatabase } from "../../platform/database/mod.ts";
import { Admin } from "../admin/cli.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";

const POSTGRES = { engine: "postgres" };

/** A second database on the test's server. */
async function createEncoded({ database, url }, encoding) {
  const name = `${new URL(url).pathname.slice(1)}_other`;
  await database.unsafe(
    `create database ${name} encoding ${encoding} locale 'C' template template0`,
  );
  return {
    url: Object.assign(new URL(url), { pathname: name }).href,
    [Symbol.asyncDispose]: () => database.unsafe(`drop database ${name} with (force)`),
  };
}

const account = (name) => ({ name, passwordHash: "none", faction: 1 });

databaseTest(
  "a LATIN1 database is refused, and its realm can be moved",
  async (database, fresh) => {
    await using latin = await createEncoded(fresh, "LATIN1");
    await using old = connect(latin.url);
    const refusal = /encoding is LATIN1, which cannot hold every name: .*backup FILE.*restore FILE/;
    await assert.rejects(openDatabase(latin.url), refusal);
    assert.equal((await old`select from pg_tables where schemaname = 'public'`).count, 0);

    const admin = new Admin({ url: latin.url });
    await admin.text("migrate");
    // As the first release stored it.
    await old`
      with made as (insert into accounts (name, name_key) values ('João', 'joão') returning id)
      insert into characters (id, faction) select id, 1 from made`;
    await assert.rejects(openDatabase(latin.url), refusal);
    const { findings } = JSON.parse((await admin.run(["doctor", "--json"])).stdout);
    const { status, mend } = findings.find(({ detail }) => detail.includes("LATIN1"));
    assert.equal(status, "fault");
    assert.match(mend, /encoding 'UTF8'.*backup FILE.*restore FILE/);

    await using folder = await temporaryFolder();
    const file = join(folder.path, "realm.backup.gz");
    await admin.text("backup", file);
    await admin.refuses(refusal, "restore", file, "--yes");
    await new Admin(fresh).text("restore", file);
    assert.equal((await findAccount(database, "joão")).name, "João");
  },
  POSTGRES,
);

databaseTest("a SQL_ASCII database holds any name, and so is used", async (_, fresh) => {
  await using ascii = await createEncoded(fresh, "SQL_ASCII");
  await using database = await openDatabase(ascii.url);
  await createAccount(database, account("さくら"));
  assert.equal((await findAccount(database, "さくら")).name, "さくら");
}, POSTGRES);
