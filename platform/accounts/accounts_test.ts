import assert from "node:assert/strict";
import { Faction } from "../../shared/entity.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { transaction } from "../database/mod.ts";
import {
  createAccount,
  deleteExpiredSessions,
  deleteExpiredThrottles,
  ensureBotAccounts,
  fillNameSkeletons,
  findAccount,
  findSession,
  refundAttempt,
  spendAttempt,
  startSessions,
} from "./mod.ts";

const create = (database, name) =>
  transaction(
    database,
    (sql) => createAccount(sql, { name, passwordHash: "x", faction: Faction.Tide }),
  );

bothEnginesTest("of racing signups for one name, one gets it and a character", async (database) => {
  const made = await Promise.all(
    ["Aná", " aná ", "ANA\u0301"].map((name) => create(database, name)),
  );
  assert.equal(made.filter(Boolean).length, 1);
  assert.equal((await database`select from characters`).length, 1);
  assert.equal((await findAccount(database, "ana\u0301")).id, made.find(Boolean).id);
  assert.equal(await findAccount(database, "an\0á"), undefined);
});

bothEnginesTest("of racing signups for names that look alike, one succeeds", async (database) => {
  const made = await Promise.all(["Alice", "AIice", "A1ice"].map((name) => create(database, name)));
  assert.equal(made.filter(Boolean).length, 1);
});

bothEnginesTest(
  "older accounts keep names that look alike, and block new ones",
  async (database) => {
    await database`
    insert into accounts (name, name_key) select name, lower(name) from (
      values ('Alice'), ('AIice'), ('Admin') union all select 'Old' || generate_series(1, 2500)
    ) old (name)`;
    assert.equal(await create(database, "A1ice"), undefined);
    const fill = async () => {
      while (await fillNameSkeletons(database));
    };
    await Promise.all([fill(), fill()]);
    assert.equal(await create(database, "0ld25OO"), undefined);
    for (const name of ["Alice", "AIice", "Admin"]) {
      assert.equal((await findAccount(database, name.toLowerCase())).name, name);
    }
  },
);

databaseTest("a name is found by any apostrophe, and first by its own", async (database) => {
  const found = async (typed) => (await findAccount(database, typed)).name;
  await create(database, "d’Arc");
  await create(database, "Мар\u02bcяна");
  assert.deepEqual([await found("D’ARC"), await found("d\u02bcArc")], ["d'Arc", "d'Arc"]);
  assert.equal(await found("мар’яна"), "Мар\u02bcяна");
  assert.equal(await create(database, "d\u02bcArc"), undefined);
  await database`insert into accounts (name, name_key) values (${"d\u02bcArc"}, ${"d\u02bcarc"})`;
  assert.deepEqual([await found("d’arc"), await found("d\u02bcarc")], ["d'Arc", "d\u02bcArc"]);
});

databaseTest("sessions are stored hashed, are few, and expire", async (database) => {
  const { id } = await create(database, "Ana");
  const tokens = [];
  for (let n = 0; n < 21; n++) tokens.push(...await startSessions(database, [id]));
  assert.equal(await findSession(database, tokens[0]), undefined);
  assert.equal((await findSession(database, tokens[1])).name, "Ana");
  assert.ok(!JSON.stringify(await database`select * from sessions`).includes(tokens[1]));
  await database`update sessions set expires_at = now()`;
  assert.equal(await findSession(database, tokens[20]), undefined);
  await deleteExpiredSessions(database);
  assert.equal((await database`select from sessions`).length, 0);
});

bothEnginesTest(
  "a throttle holds against parallel attempts, and lets go in time",
  async (database) => {
    const wide = { key: "wide", attempts: 100, windowSeconds: 600 };
    const narrow = { key: "narrow", attempts: 3, windowSeconds: 600 };
    const waits = await Promise.all(
      Array.from({ length: 10 }, () => spendAttempt(database, [wide, narrow])),
    );
    assert.equal(waits.filter((seconds) => seconds === 0).length, 3);
    assert.ok(Math.max(...waits) > 500);
    assert.deepEqual((await database`select attempts from throttles`).map((row) => row.attempts), [
      3,
      3,
    ]);
    await refundAttempt(database, [narrow]);
    assert.equal(await spendAttempt(database, [narrow]), 0);
    await database`update throttles set resets_at = now()`;
    assert.equal(await spendAttempt(database, [narrow]), 0);
    await deleteExpiredThrottles(database);
    assert.equal((await database`select from throttles`).length, 1);
  },
);

bothEnginesTest(
  "bots are made once, signed in, and never take a person's account",
  async (database) => {
    await create(database, "bot7");
    const wanted = Array.from(
      { length: 60 },
      (_, n) => ({ name: `Bot${n}`, faction: Faction.Ember }),
    );
    const first = await ensureBotAccounts(database, wanted);
    const second = await ensureBotAccounts(database, wanted);
    assert.deepEqual(first.map((bot) => bot.name), wanted.map((bot) => bot.name).toSpliced(7, 1));
    assert.deepEqual(second.map((bot) => bot.id), first.map((bot) => bot.id));
    assert.equal((await findSession(database, second[58].cookie.split("=")[1])).name, "Bot59");
    assert.equal((await database`select from characters`).length, 60);
  },
);
