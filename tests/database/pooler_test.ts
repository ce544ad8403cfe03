/** Behind a pooler in transaction mode, each statement may meet a different server connection. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { connect, transaction } from "../../platform/database/mod.ts";
import { Admin } from "../admin/cli.ts";
import { allPlaying, gather, walk } from "../realm/crowd.ts";
import { createTestDatabase, DEFAULT_ENGINE } from "../support/database.ts";
import { findPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { startRealm } from "../support/realm.ts";

Deno.test("behind PgBouncer", {
  ignore: DEFAULT_ENGINE !== "postgres" || !findPgBouncer(),
}, async (t) => {
  await using fresh = await createTestDatabase({ migrated: false });
  await using pooler = await startPgBouncer(fresh.url);
  const url = `${pooler.url}?pgbouncer=true&schema=public&connection_limit=1`;

  await t.step("a burst of statements gets each its own answer", async () => {
    await using database = connect(url, { connections: 6 });
    const numbers = Array.from({ length: 600 }, (_, n) => n);
    const askings = [
      (n) => database`select ${n}::integer as n`,
      (n) => database.unsafe(`select ${n} as n`),
      (n) => database`select length(${"x".repeat(n)}) as n`,
      (n) => transaction(database, (sql) => sql`select ${n}::bigint as n`),
    ];
    const answers = await Promise.all(numbers.map((n) => askings[n % 40 === 39 ? 3 : n % 3](n)));
    assert.deepEqual(answers.map(([{ n }]) => n), numbers);
  });

  await t.step("a realm migrates, plays, saves, and is backed up and restored", async () => {
    await using realm = await startRealm({ databaseUrl: url });
    await using players = await gather(realm, 3);
    await allPlaying(players);
    await walk(players[0]);
    const admin = new Admin({ url });
    assert.ok((await admin.json("players", "give", players[0].name, "jade", "3")).applied);
    // Read late, since the others may have pushed the player aside.
    const { x } = players[0].game.self;
    assert.equal(await realm.stop(), 0);
    assert.deepEqual(realm.entries.filter(({ err }) => err), []);

    const file = join(realm.dataFolder, "realm.backup.gz");
    await admin.text("backup", file);
    await admin.text("restore", file, "--yes");
    const [saved] = await fresh.database`
      select state, count from characters c join holdings h on h.character_id = c.id
      where c.id = ${players[0].id} and item = 'jade'`;
    // A client knows a position to an eighth of a tile, rounded down.
    assert.ok(Math.abs(saved.state.position.x - x) < 0.25, `saved at ${saved.state.position.x}`);
    assert.equal(saved.count, 3);
  });
});
