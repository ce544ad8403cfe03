import assert from "node:assert/strict";
import { levelStart } from "../../shared/rules/mod.ts";
import {
  addChannel,
  addCharacter,
  held,
  lease,
  operation,
  silence,
  SOME_STATE,
} from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest, openPools } from "../../tests/support/database.ts";
import { deleteAccount } from "../accounts/mod.ts";
import {
  checkLedger,
  giveOffline,
  itemTotals,
  leaderboard,
  takeLease,
  unstickOffline,
  writeBatch,
} from "./mod.ts";

const newcomer = async (db, name) => await lease(db, await addCharacter(db, name));
const kinds = (outcomes) => outcomes.map(({ kind }) => kind);

bothEnginesTest("what is saved is what the next lease loads", async (db) => {
  const ana = await newcomer(db, "Ana");
  assert.deepEqual([ana.holdings, ana.lastOperation, ana.state.position], [[], 0, null]);
  const operations = [operation(ana, 1, { coin: 7, hide: 2 }), operation(ana, 2, { hide: -2 })];
  await writeBatch(db, [{ ...ana, operations, state: SOME_STATE, release: true }]);

  const again = await lease(db, ana.characterId, 2);
  assert.deepEqual(again.state, SOME_STATE);
  assert.deepEqual(again.holdings, [{ item: "coin", refine: 0, count: 7 }]);
  assert.equal(again.lastOperation, 2);
  assert.deepEqual(await itemTotals(db), [
    { item: "coin", made: 7, destroyed: 0 },
    { item: "hide", made: 2, destroyed: 2 },
  ]);
});

bothEnginesTest("an operation applies once, however often and however it is resent", async (db) => {
  const ana = await newcomer(db, "Ana");
  const all = [1, 2, 3, 4].map((sequence) => operation(ana, sequence, { coin: 10 }));
  const send = (count) => writeBatch(db, [{ ...ana, operations: all.slice(0, count) }]);
  await Promise.all([send(2), send(3), send(2), send(1), send(3)]);
  assert.deepEqual(kinds(await send(4)), ["written"]);
  assert.deepEqual(await held(db, ana.characterId), { coin: 40 });
  assert.deepEqual(await checkLedger(db), { lines: 4, imbalances: [] });
});

bothEnginesTest("one character's bad operation costs the others nothing", async (db) => {
  const names = ["Fine", "Spender", "Skipper", "Usurped", "Nan", "Nul", "Gone"];
  const all = [];
  for (const name of names) all.push(await newcomer(db, name));
  const [fine, spender, skipper, usurped, nan, nul, gone] = all;
  await lease(db, usurped.characterId, 2);
  await deleteAccount(db, gone.characterId);

  const outcomes = await writeBatch(db, [
    { ...fine, operations: [operation(fine, 1, { coin: 1 })] },
    {
      ...spender,
      operations: [{ coin: 5 }, { hide: 1, coin: -6 }, { coin: 9 }]
        .map((counts, index) => operation(spender, index + 1, counts)),
    },
    { ...skipper, operations: [operation(skipper, 2, { coin: 1 })] },
    { ...usurped, operations: [operation(usurped, 1, { coin: 1 })] },
    { ...nan, operations: [operation(nan, 1, { coin: NaN })] },
    { ...nul, operations: [operation(nul, 1, { "co\0in": 1 })] },
    { ...gone, operations: [operation(gone, 1, { coin: 1 })] },
  ]);

  assert.deepEqual(
    kinds(outcomes),
    ["written", "refused", "refused", "lost", "refused", "refused", "lost"],
  );
  assert.equal(outcomes[1].lastOperation, 1);
  const holdings = await Promise.all(all.map(({ characterId }) => held(db, characterId)));
  assert.deepEqual(holdings, [{ coin: 1 }, { coin: 5 }, {}, {}, {}, {}, {}]);
  assert.deepEqual(kinds(await writeBatch(db, [{ ...spender, operations: [] }])), ["lost"]);
});

databaseTest("NaN, infinity and a damaged row leave a character loadable", async (db) => {
  const ana = await newcomer(db, "Ana");
  await writeBatch(db, [{ ...ana, operations: [], state: SOME_STATE }]);
  const state = { ...SOME_STATE, position: { x: NaN, z: 1 }, hp: Infinity, experience: NaN };
  await writeBatch(db, [{ ...ana, operations: [], state, release: true }]);
  assert.deepEqual(
    (await lease(db, ana.characterId)).state,
    { ...SOME_STATE, position: null, hp: null },
  );

  await db`update characters set state = '[1]'`;
  assert.deepEqual((await lease(db, ana.characterId)).state.equipment, {});
});

databaseTest("a level commits with its experience, and no save goes below it", async (db) => {
  let ana = await newcomer(db, "Ana");
  const level = { level: 3, experience: levelStart(3) + 5 };
  const operations = [{ ...operation(ana, 1, {}), level, goal: 1 }];
  await writeBatch(db, [{ ...ana, operations, state: SOME_STATE, release: true }]);
  ana = await lease(db, ana.characterId);
  assert.deepEqual([ana.level, ana.state.experience], [3, level.experience]);
  assert.deepEqual([ana.goal, ana.state.goalProgress], [1, 0]);

  await writeBatch(db, [{ ...ana, operations: [], state: SOME_STATE, release: true }]);
  assert.equal((await lease(db, ana.characterId)).state.experience, levelStart(3));
});

bothEnginesTest("of racing takers exactly one gets the lease", async (db, { url }) => {
  const id = await addCharacter(db, "Ana");
  const channels = [1, 2, 3, 4];
  for (const channel of channels) await addChannel(db, channel);
  await using pools = openPools(url, channels.length);
  for (let round = 0; round < 10; round++) {
    const answers = await Promise.all(
      channels.map((channel, index) =>
        takeLease(pools[index], id, { id: channel, zone: "forest" })
      ),
    );
    const winners = answers.filter((answer) => answer !== "held");
    assert.equal(winners.length, 1);
    await writeBatch(db, [{ ...winners[0], operations: [], release: true }]);
  }
});

databaseTest("a stale heartbeat permits a takeover, and only the takeover evicts", async (db) => {
  await addChannel(db, 1);
  const ana = await newcomer(db, "Ana");
  const write = async (sequence) =>
    kinds(await writeBatch(db, [{ ...ana, operations: [operation(ana, sequence, { coin: 1 })] }]));
  assert.equal(await takeLease(db, ana.characterId, { id: 2, zone: "forest" }), "held");
  await silence(db, 1);
  assert.deepEqual(await write(1), ["written"]);
  assert.equal((await lease(db, ana.characterId, 2)).lastOperation, 1);
  assert.deepEqual(await write(2), ["lost"]);
});

databaseTest("a lease is refused with its reason", async (db) => {
  const id = await addCharacter(db, "Ana");
  assert.equal(await takeLease(db, id + 1, { id: 1, zone: "forest" }), "no_character");
  assert.equal(await takeLease(db, id, { id: 1, zone: "ice" }), "wrong_zone");
  await db`update accounts set banned_until = 'infinity'`;
  assert.equal(await takeLease(db, id, { id: 1, zone: "forest" }), "banned");
});

databaseTest("changes from outside skip a live character and fence a stale one", async (db) => {
  await addChannel(db, 1);
  const ana = await newcomer(db, "Ana");
  await writeBatch(db, [{ ...ana, operations: [], state: SOME_STATE }]);
  const gift = { item: "coin", refine: 0, count: 5 };
  assert.equal(await giveOffline(db, ana.characterId, gift), false);
  assert.equal(await unstickOffline(db, ana.characterId), false);

  await silence(db, 1);
  assert.equal(await giveOffline(db, ana.characterId, gift), true);
  assert.equal(await unstickOffline(db, ana.characterId), true);
  assert.deepEqual(kinds(await writeBatch(db, [{ ...ana, operations: [] }])), ["lost"]);
  const again = await lease(db, ana.characterId);
  assert.deepEqual([again.holdings, again.state], [[gift], { ...SOME_STATE, position: null }]);
  assert.deepEqual((await checkLedger(db)).imbalances, []);
});

bothEnginesTest(
  "the ledger balances after a deletion, and shows what it can't explain",
  async (db) => {
    const [ana, bia] = [await newcomer(db, "Ana"), await newcomer(db, "Bia")];
    await writeBatch(
      db,
      [ana, bia].map((one) => (
        { ...one, operations: [operation(one, 1, { coin: 9 })] }
      )),
    );
    await deleteAccount(db, ana.characterId);
    assert.deepEqual(await checkLedger(db), { lines: 3, imbalances: [] });
    assert.deepEqual(await itemTotals(db), [{ item: "coin", made: 18, destroyed: 9 }]);

    await db`update holdings set count = 10`;
    await db`insert into ledger (character_id, reason, item, refine, count)
    values (5000, 'loot', 'jade', 0, 1)`;
    assert.deepEqual((await checkLedger(db)).imbalances, [
      { characterId: bia.characterId, item: "coin", refine: 0, held: 10, booked: 9 },
      { characterId: 5000, item: "jade", refine: 0, held: 0, booked: 1 },
    ]);
  },
);

databaseTest("the leaderboard ranks people, not bots or the banned", async (db) => {
  for (const name of ["Low", "High", "Bot", "Cheat"]) await addCharacter(db, name);
  await db`update characters set experience = id * 10`;
  await db`update accounts set is_bot = true where name = 'Bot'`;
  await db`update accounts set banned_until = 'infinity' where name = 'Cheat'`;
  assert.deepEqual((await leaderboard(db, 10)).map(({ name }) => name), ["High", "Low"]);
});
