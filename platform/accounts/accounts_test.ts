import assert from "node:assert/strict";
import { Faction } from "../../shared/entity.ts";
import { bothEnginesTest, databaseTest } from "../../tests/support/database.ts";
import { transaction } from "../database/mod.ts";
import {
  createAccount,
  deleteExpiredSessions,
  deleteExpiredThrottles,
  ensureBotAccounts,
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
