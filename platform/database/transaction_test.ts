import assert from "node:assert/strict";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { freePorts } from "../../tests/support/ports.ts";
import { startRelay } from "../../tests/support/relay.ts";
import { until } from "../../tests/support/wait.ts";
import {
  connect,
  isUniqueViolation,
  isUnreachable,
  openDatabase,
  readOnly,
  transaction,
} from "./mod.ts";

const EMPTY = { migrated: false };
const createNotes = (db) => db`create table notes (id int primary key)`;
const notesIn = async (db) => (await db`select id from notes order by id`).map(({ id }) => id);

bothEnginesTest("values come back as they went in", async (db) => {
  const [text, json] = ["'); drop table x; -- ção 🌴", { snake_key: [1, null] }];
  const [row] = await db`
    select ${text}::text as some_text, ${2 ** 53 - 1}::bigint as big, ${db.json(json)} as json,
      ${[1, 2]}::int[] as list, ${new Date(86_400_000)}::timestamptz as at`;
  assert.deepEqual({ ...row }, {
    someText: text,
    big: 2 ** 53 - 1,
    json,
    list: [1, 2],
    at: new Date(86_400_000),
  });
  await assert.rejects(db`select 9007199254740993::bigint`, /does not fit/);
}, EMPTY);

bothEnginesTest("a transaction commits everything or nothing", async (db) => {
  await createNotes(db);
  await transaction(db, (sql) => sql`insert into notes values (1), (2)`);
  await assert.rejects(
    transaction(db, async (sql) => {
      await sql`insert into notes values (3)`;
      await sql`insert into notes values (${1})`;
    }),
    (error) => isUniqueViolation(error) && !isUnreachable(error),
  );
  await assert.rejects(
    transaction(db, async (sql) => {
      await sql`insert into notes values (4)`;
      throw new Error("changed my mind");
    }),
    /changed my mind/,
  );
  assert.deepEqual(await notesIn(db), [1, 2]);
}, EMPTY);

bothEnginesTest(
  "Postgres refuses writes in a read-only transaction, and only there",
  async (db) => {
    await createNotes(db);
    await assert.rejects(readOnly(db, (sql) => sql`insert into notes values (1)`), {
      code: "25006",
    });
    await db`insert into notes values (2)`;
    assert.deepEqual(await readOnly(db, notesIn), [2]);
  },
  EMPTY,
);

bothEnginesTest("work that overruns is rolled back, and can write no more", async (db) => {
  await createNotes(db);
  let kept;
  await assert.rejects(
    transaction(db, async (sql) => {
      kept = sql;
      await sql`insert into notes values (1)`;
      await new Promise(() => {});
    }, { timeoutSeconds: 0.3 }),
    isUnreachable,
  );
  await assert.rejects(async () => await kept`insert into notes values (2)`);
  assert.deepEqual(await notesIn(db), []);
}, EMPTY);

for (const fault of ["cut", "freeze"]) {
  bothEnginesTest(`after a ${fault}, a transaction fails whole`, async (db, { url }) => {
    await createNotes(db);
    using relay = startRelay(url);
    await using relayed = connect(relay.url, { queryTimeoutSeconds: 1 });
    await until(() => relayed`select 1`);
    await assert.rejects(
      transaction(relayed, async (sql) => {
        await sql`insert into notes values (1)`;
        relay[fault]();
        await assert.rejects(sql`insert into notes values (2)`);
        relay.restore();
        await sql`insert into notes values (3)`;
      }),
      isUnreachable,
    );
    await until(() => relayed`insert into notes values (4) on conflict do nothing`);
    assert.deepEqual(await notesIn(db), [4]);
  }, EMPTY);
}

databaseTest("a transaction whose backend is killed fails whole", async (db) => {
  await createNotes(db);
  await assert.rejects(
    transaction(db, async (sql) => {
      const [{ pid }] = await sql`insert into notes values (1) returning pg_backend_pid() as pid`;
      await db`select pg_terminate_backend(${pid}, 30000)`;
      await sql`insert into notes values (2)`;
    }),
    isUnreachable,
  );
  assert.deepEqual(await notesIn(db), []);
}, { ...EMPTY, engine: "postgres" });

databaseTest("the loser of a deadlock runs again", async (db) => {
  await db`create table counters as select id, 0 as count from generate_series(0, 1) id`;
  const locked = [Promise.withResolvers(), Promise.withResolvers()];
  await Promise.all([0, 1].map((id) =>
    transaction(db, async (sql) => {
      await sql`update counters set count = count + 1 where id = ${id}`;
      locked[id].resolve();
      await locked[1 - id].promise;
      await sql`update counters set count = count + 1 where id = ${1 - id}`;
    })
  ));
  assert.deepEqual((await db`select count from counters`).map(({ count }) => count), [2, 2]);
}, { ...EMPTY, engine: "postgres" });

Deno.test("an unreachable database is named, without its password", async () => {
  const port = freePorts();
  await assert.rejects(openDatabase(`postgres://ana:hunter2@127.0.0.1:${port}/realm`), (error) => {
    assert.match(
      error.message,
      new RegExp(`^cannot use the database at 127.0.0.1:${port}/realm: `),
    );
    return !/hunter2|\n/.test(error.message) && isUnreachable(error.cause);
  });
});
