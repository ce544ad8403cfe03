import assert from "node:assert/strict";
import { addCharacter, lease, operation } from "../../tests/support/characters.ts";
import { bothEnginesTest } from "../../tests/support/database.ts";
import { checkLedger, giveOffline, writeBatch } from "./mod.ts";

bothEnginesTest(
  "a ledger too long for one statement is checked whole, while saves land",
  async (db) => {
    const ids = [];
    for (const name of ["Ana", "Bia", "Caio", "Davi", "Eva"]) {
      ids.push(
        await addCharacter(db, name),
      );
    }
    for (const id of ids) await giveOffline(db, id, { item: "jade", refine: 0, count: 2 });
    // Each of these has more lines than a statement reads. There is no character 900.
    await db`
    insert into ledger (character_id, reason, item, refine, count)
    select id, 'loot', 'ore', 0, 1 - 2 * (n % 2)
    from generate_series(1, 10002) n, unnest(array[2, 4, 900]) id`;
    assert.deepEqual(await checkLedger(db), { lines: 30_011, imbalances: [] });

    await db`update holdings set count = 3 where character_id in (1, 4)`;
    await db`delete from holdings where character_id = 3`;
    await db`insert into holdings values (5, 'jade', 1, 7)`;
    const bia = await lease(db, 2);
    const shares = [];
    let saves = Promise.resolve();
    const { imbalances } = await checkLedger(db, (share) => {
      const operations = [operation(bia, shares.push(share), { jade: 1 })];
      saves = saves.then(() => writeBatch(db, [{ ...bia, operations }]));
    });
    assert.deepEqual(await saves, [{ kind: "written" }]);
    assert.deepEqual(imbalances, [
      { characterId: 1, item: "jade", refine: 0, held: 3, booked: 2 },
      { characterId: 3, item: "jade", refine: 0, held: 0, booked: 2 },
      { characterId: 4, item: "jade", refine: 0, held: 3, booked: 2 },
      { characterId: 5, item: "jade", refine: 1, held: 7, booked: 0 },
    ]);
    assert.deepEqual(shares.map((share) => Math.round(share * 900)), [1, 897, 899, 900]);
    assert.deepEqual(await checkLedger(db, () => false), { lines: 10_002, imbalances: [] });
  },
);
