import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createDataFolder, temporaryFolder } from "../../tests/support/embedded.ts";
import { until } from "../../tests/support/wait.ts";
import { connect } from "../database/mod.ts";
import { locateDatabase, startEmbedded } from "./mod.ts";

Deno.test("a data folder is served by one process, which tools share", async () => {
  await using folder = await createDataFolder();
  await using first = await startEmbedded(folder.path);
  await assert.rejects(startEmbedded(folder.path), {
    message: new RegExp(`^the data folder .* is locked by process ${first.process.pid}: .*$`),
  });
  {
    await using place = await locateDatabase(folder.path);
    assert.equal(place.url, first.url);
  }
  await using db = connect(first.url);
  assert.equal((await db`select 1`).length, 1);
  assert.equal(Deno.statSync(join(folder.path, "database.json")).mode & 0o077, 0);
});

Deno.test("after kill -9 the folder is free, commits are kept, and clients reconnect", async () => {
  await using folder = await createDataFolder();
  await using killed = await startEmbedded(folder.path);
  await using db = connect(killed.url);
  await db`create table notes as select 7 as id`;
  killed.process.kill("SIGKILL");
  await killed.process.status;
  {
    await using place = await locateDatabase(folder.path);
    await using tool = connect(place.url);
    assert.equal((await tool`update notes set id = id + 1`).count, 1);
  }
  await using _again = await startEmbedded(folder.path, killed.url);
  assert.equal((await until(() => db`select id from notes`))[0].id, 8);
});

Deno.test("an orphaned database outlasts its clients, then ends", async () => {
  await using folder = await createDataFolder();
  await using orphan = await startEmbedded(folder.path);
  const db = connect(orphan.url);
  await db`select 1`;
  await orphan.process.stdin.close();
  await until(() => !existsSync(join(folder.path, "database.json")));
  await db`create table last_save (id int)`;
  await db.end();
  assert.equal((await orphan.process.status).code, 0);
});

Deno.test("a first start that was cut short is begun again", async () => {
  await using folder = await temporaryFolder();
  await Deno.mkdir(join(folder.path, "database"));
  await Deno.writeTextFile(join(folder.path, "database/PG_VERSION"), "half");
  await assert.rejects(startEmbedded(folder.path), /^Error: cannot open the database in /);
  assert.ok(existsSync(join(folder.path, "database/PG_VERSION")));
  await Deno.writeTextFile(join(folder.path, "database.unfinished"), "");
  await using started = await startEmbedded(folder.path);
  await using db = connect(started.url);
  assert.equal((await db`select 1`).length, 1);
});

Deno.test("a mistyped folder is named, and not created", async () => {
  await using folder = await temporaryFolder();
  await assert.rejects(locateDatabase(join(folder.path, "tpyo")), /no database in .*tpyo/);
  assert.ok(!existsSync(join(folder.path, "tpyo")));
});
