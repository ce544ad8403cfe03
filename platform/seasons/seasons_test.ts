import assert from "node:assert/strict";
import { addCharacter, lease, operation } from "../../tests/support/characters.ts";
import { bothEnginesTest, databaseTest, openPools } from "../../tests/support/database.ts";
import { addGuild } from "../../tests/support/guilds.ts";
import { addScores, finishSeason } from "../../tests/support/scores.ts";
import { until } from "../../tests/support/wait.ts";
import { deleteAccount } from "../accounts/mod.ts";
import { checkLedger, writeBatch } from "../characters/mod.ts";
import { transaction } from "../database/mod.ts";
import { setBan } from "../operations/mod.ts";
import { pruneOnce } from "../privacy/retention.ts";
import { writeSetting } from "../realm/mod.ts";
import { leaveGroup } from "../social/groups.ts";
import { readBoard, readGuildBoard, readScores, readTimes } from "./boards.ts";
import { endSeason, listSeasons } from "./seasons.ts";
import { readTitles, readWinners } from "./titles.ts";

const [tier, kills, renown] = ["tier", "kills", "renown"].map((board) => (value) => (
  { board, value }
));
const time = (day, value) => ({ board: "daily", day, value });
const lines = (standings) => standings.map(({ place, name, value }) => `${place} ${name} ${value}`);
const scoring = (held, sequence, ...scores) => (
  { ...operation(held, sequence, {}), reason: "expedition", scores }
);

bothEnginesTest("a score counts once, however its operation is resent or batched", async (db) => {
  const ana = await lease(db, await addCharacter(db, "Ana"));
  const all = [
    scoring(ana, 1, tier(3), time(9, 500), kills(10), renown(1)),
    scoring(ana, 2, tier(5), time(9, 400), kills(5), kills(2)),
    scoring(ana, 3, tier(4), time(9, 450), time(10, 600), renown(2 ** 31 - 1)),
    scoring(ana, 4, tier(1), kills(0), renown(2 ** 31 - 1)),
  ];
  const send = (count) => writeBatch(db, [{ ...ana, operations: all.slice(0, count) }]);
  await Promise.all([send(2), send(2), send(2)]);
  for (const count of [3, 4, 4]) assert.deepEqual(await send(count), [{ kind: "written" }]);
  const expected = { daily: 400, kills: 17, renown: 2 ** 32 - 1, tier: 5 };
  assert.deepEqual(await readScores(db, ana.characterId), expected);
  assert.deepEqual(lines(await readTimes(db, 1, 10, 5)), ["1 Ana 600"]);
  assert.deepEqual(await checkLedger(db), { lines: 0, imbalances: [] });

  const overspent = { ...operation(ana, 5, { coin: -1 }), scores: [kills(1)] };
  assert.equal((await writeBatch(db, [{ ...ana, operations: [overspent] }]))[0].kind, "refused");
  assert.equal(
    (await writeBatch(db, [{ ...ana, operations: [scoring(ana, 5, kills(1))] }]))[0].kind,
    "lost",
  );
  const again = await lease(db, ana.characterId);
  const dayless = scoring(again, 5, kills(1), time(undefined, 1));
  assert.match((await writeBatch(db, [{ ...again, operations: [dayless] }]))[0].cause, /no day/);
  assert.deepEqual(await readScores(db, ana.characterId), expected);
});

bothEnginesTest("a season's winners keep titles, and the next begins empty", async (db) => {
  const [, , caio] = await addGuild(db, "Many", "MANY", ["Ana", "Bia", "Caio", "Bot"]);
  await addGuild(db, "Few", "FEW", ["Duda", "Cheat"]);
  const bia = await addScores(db, "Bia", tier(7), time(1, 300), time(2, 300), renown(6));
  const ana = await addScores(
    db,
    "Ana",
    tier(7),
    time(1, 300),
    time(4, 200),
    time(5, 9),
    renown(5),
  );
  await addScores(db, "Bia", tier(7), time(4, 201));
  const duda = await addScores(db, "Duda", tier(6), kills(4), renown(10));
  const best = [tier(99), time(1, 1), kills(99), renown(99)];
  const [bot, cheat] = [await addScores(db, "Bot", ...best), await addScores(db, "Cheat", ...best)];
  await db`update accounts set is_bot = true where id = ${bot}`;
  await setBan(db, cheat, 3600, null);

  assert.deepEqual(lines(await readBoard(db, "tier", 1)), ["1 Bia 7", "1 Ana 7", "3 Duda 6"]);
  assert.deepEqual(lines(await readBoard(db, "daily", 1)), ["1 Ana 3", "2 Bia 2"]);
  assert.deepEqual(lines(await readTimes(db, 1, 4, 5)), ["1 Ana 200", "2 Bia 201"]);
  const guilds = ["1 Many 11", "2 Few 10"];
  assert.deepEqual(lines(await readGuildBoard(db, 1, false)), guilds);

  await finishSeason(db);
  const titles = async (id) => (await readTitles(db, id)).map((t) => `${t.board} ${t.season}`);
  assert.deepEqual(await Promise.all([ana, bia, caio.id, duda, bot, cheat].map(titles)), [
    ["tier 1", "daily 1", "guilds 1"],
    ["tier 1", "guilds 1"],
    ["guilds 1"],
    ["kills 1"],
    [],
    [],
  ]);
  await leaveGroup(db, "guild", { id: bia, name: "Bia" });
  assert.deepEqual(lines(await readGuildBoard(db, 1, true)), guilds);

  await addScores(db, "Ana", kills(1));
  assert.deepEqual(await readScores(db, ana), { kills: 1 });
  await finishSeason(db);
  assert.equal((await titles(ana))[0], "kills 2");
  assert.deepEqual(await readWinners(db, "guilds", 3, 5), [
    { season: 2, winners: [], hasMore: false },
    { season: 1, winners: [{ name: "Many", tag: "MANY" }], hasMore: false },
  ]);
  assert.deepEqual(
    (await listSeasons(db, 9)).map((s) => [s.number, s.startedAt !== null, s.endedAt !== null]),
    [[3, true, false], [2, true, true], [1, false, true]],
  );

  await deleteAccount(db, bia);
  assert.equal((await pruneOnce(db)).scores, 0);
  await writeSetting(db, "keep-scores", "7d");
  await db`update seasons set ended_at = now() - interval '8 days' where number = 1`;
  assert.equal((await pruneOnce(db)).scores, 16);
  assert.deepEqual(lines(await readBoard(db, "kills", 2)), ["1 Ana 1"]);
  assert.deepEqual((await readWinners(db, "tier", 1, 1))[0].winners, [{ name: "Ana" }]);
});

bothEnginesTest("ending a season twice, at once or in a row, ends one", async (db) => {
  const end = (season) => transaction(db, (sql) => endSeason(sql, season));
  const outcomes = await Promise.allSettled([end(1), end(1)]);
  assert.deepEqual(outcomes.map(({ reason }) => reason?.message).sort(), [
    "season 1 has ended already",
    undefined,
  ]);
  await assert.rejects(end(2), /season 2 began less than/);
});

databaseTest("a score that waits for a season to end counts for the next", async (db) => {
  const ana = await lease(db, await addCharacter(db, "Ana"));
  let saving;
  await transaction(db, async (sql) => {
    await endSeason(sql, 1);
    const operations = [operation(ana, 1, { coin: 1 })];
    assert.deepEqual(await writeBatch(db, [{ ...ana, operations }]), [{ kind: "written" }]);
    saving = writeBatch(db, [{ ...ana, operations: [scoring(ana, 2, tier(2))] }]);
    await until(async () =>
      (await db`select from pg_locks where relation = 'scores'::regclass and not granted`).length
    );
  });
  await saving;
  assert.deepEqual(lines(await readBoard(db, "tier", 2)), ["1 Ana 2"]);
}, { engine: "postgres" });

databaseTest("channels store scores side by side while a season ends", async (db, { url }) => {
  await using pools = openPools(url, 3);
  const rounds = 15;
  await Promise.all(pools.map(async (pool, channel) => {
    const players = [];
    for (const letter of "ABC") {
      players.push(await lease(pool, await addCharacter(pool, `${letter}x${channel + 2}`)));
    }
    for (let sequence = 1; sequence <= rounds; sequence++) {
      const entries = players.reverse().map((held) => {
        const paid = { ...operation(held, sequence, { coin: 1 }), scores: [kills(1), renown(1)] };
        return { ...held, operations: [paid] };
      });
      await Promise.all([
        writeBatch(pool, entries),
        channel === 0 && sequence === 8 && finishSeason(db),
      ]);
    }
  }));
  assert.equal((await db`select sum(value)::int from scores`)[0].sum, 9 * 2 * rounds);
}, { engine: "postgres" });
