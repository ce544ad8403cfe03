/** Packs and quests in the database. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { requestJoin } from "../../platform/channels/mod.ts";
import { dropLease, writeBatch } from "../../platform/characters/mod.ts";
import { transaction } from "../../platform/database/mod.ts";
import { installPack, removePack } from "../../platform/packs/install.ts";
import { followPacks, readContentFile, readPacks } from "../../platform/packs/store.ts";
import { itemOf } from "../../shared/content/mod.ts";
import { ROOT } from "../../tools/check/sources.ts";
import { addChannel, addCharacter, lease, operation } from "../support/characters.ts";
import { bothEnginesTest, databaseTest } from "../support/database.ts";
import { packFolder, SMALLEST_PACK } from "../support/packs.ts";

const install = (db, path) => transaction(db, (sql) => installPack(sql, path));
const remove = (db, name) => transaction(db, (sql) => removePack(sql, name));
const namesIn = async (db) => (await readPacks(db)).map(({ name }) => name);

databaseTest(
  "packs install side by side, in their places, and a refusal changes nothing",
  async (db) => {
    using marsh = packFolder(SMALLEST_PACK);
    using later = packFolder("name: later\nrecipes: { jade: { toad_skin: 9 } }");
    using other = packFolder("name: other");
    using broken = packFolder(SMALLEST_PACK.replace("price", "prise"));
    await install(db, marsh.path);
    await Promise.all([install(db, later.path), install(db, other.path)]);
    await remove(db, "other");
    await install(db, marsh.path);
    assert.deepEqual(await namesIn(db), ["marsh", "later"]);

    const stored = () => db`select *, (select count(*) from content_files) from realm`;
    const before = await stored();
    await assert.rejects(install(db, broken.path), /not installed: 1 fault/);
    await assert.rejects(remove(db, "marsh"), /another pack builds on it/);
    await assert.rejects(remove(db, "mrash"), /did you mean "marsh"/);
    assert.deepEqual(await stored(), before);

    await followPacks(db);
    assert.equal(itemOf("toad_skin").price, 10);
    for (const name of ["later", "marsh"]) await remove(db, name);
    await followPacks(db);
    assert.equal(itemOf("toad_skin"), undefined);
  },
);

databaseTest(
  "old packs and their models are kept for as long as a channel plays them",
  async (db) => {
    using marsh = packFolder(SMALLEST_PACK);
    using other = packFolder("name: other");
    const { hash, models } = await install(db, marsh.path);
    const kept = async () =>
      (await Promise.all([hash, models.get("toad.vox").hash].map((it) => readContentFile(db, it))))
        .map(Boolean);
    await addChannel(db, 1);
    await db`update channels set content = ${hash}`;
    await remove(db, "marsh");
    await install(db, other.path);
    assert.deepEqual(await kept(), [true, true]);
    await db`delete from channels`;
    await remove(db, "other");
    assert.deepEqual(await kept(), [false, false]);
  },
);

bothEnginesTest(
  "a character on a pack's island needs a new client, and comes home when it goes",
  async (db) => {
    await install(db, join(ROOT, "packs/lanternmere"));
    const characterId = await addCharacter(db, "Ana");
    await db`update characters set zone = 'mere', state = '{"position": {"x": 1, "z": 1}, "pvp": true}'`;
    await addChannel(db, 1);
    await addChannel(db, 2, { zone: "mere" });
    const ask = (packs) => requestJoin(db, { characterId, hostname: "h", packs });
    assert.deepEqual(await ask(false), { error: "wrong_version" });
    assert.equal((await ask(true)).url, "ws://h:9002/");
    await remove(db, "lanternmere");
    assert.equal((await ask(false)).url, "ws://h:9001/");
    assert.deepEqual([...await db`select zone, state from characters`], [{
      zone: "forest",
      state: { pvp: true },
    }]);
  },
);

databaseTest(
  "a quest's record commits with its reward, once, beside the other records",
  async (db) => {
    await addChannel(db, 1);
    const held = await lease(db, await addCharacter(db, "Ana"));
    const step = (sequence, counts, quest) => ({ ...operation(held, sequence, counts), quest });
    const operations = [
      step(1, {}, { key: "first_one", record: { done: 0, step: "kill boar" } }),
      step(2, { jade: 1 }, { key: "second", record: { done: 1, day: 9 }, experience: 30 }),
      step(3, { jade: -5 }, { key: "first_one", record: { done: 1 } }),
    ];
    const state = { ...held.state, questProgress: { second: 2, third: 1 } };
    await writeBatch(db, [{ ...held, state, operations: operations.slice(0, 1) }]);
    await writeBatch(db, [{ ...held, state, operations: operations.slice(0, 2) }]);
    assert.equal(
      (await writeBatch(db, [{ ...held, state: undefined, operations }]))[0].kind,
      "refused",
    );
    await dropLease(db, held);
    const { quests, holdings, state: { experience, questProgress } } = await lease(
      db,
      held.characterId,
    );
    assert.deepEqual([quests, holdings, experience, questProgress], [
      { first_one: { done: 0, step: "kill boar" }, second: { done: 1, day: 9 } },
      [{ item: "jade", refine: 0, count: 1 }],
      30,
      { third: 1 },
    ]);
  },
);
