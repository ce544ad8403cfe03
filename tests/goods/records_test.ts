/** Parcels in the ledger, in backups, and as operators and the site show them. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { checkLedger, itemTotals, writeBatch } from "../../platform/characters/mod.ts";
import { ACTIONS, callParcels, withParcel } from "../../platform/goods/calls.ts";
import { backUp, restore } from "../../platform/operations/mod.ts";
import { exportAccount } from "../../platform/privacy/export.ts";
import { pruneOnce } from "../../platform/privacy/retention.ts";
import { writeSetting } from "../../platform/realm/mod.ts";
import { Admin } from "../admin/cli.ts";
import { addCharacter, held, lease, operation } from "../support/characters.ts";
import { databaseTest } from "../support/database.ts";
import { temporaryFolder } from "../support/embedded.ts";
import { Dealings } from "../support/dealings.ts";
import { contentsOf } from "../support/filled_realm.ts";

/** A blade goes from Ana to Bea by mail, to Cai on the market, and into a guild's bank. */
async function passBladeAround(db) {
  const [ana, bea, cai, dan] = await Dealings.of(db, {
    Ana: { jade_blade: 1 },
    Bea: {},
    Cai: { coin: 500 },
    Dan: { jade_blade: 1 },
  });
  const blade = { item: "jade_blade", refine: 0, count: 1 };
  await dan.spend({ jade_blade: 1 }, ACTIONS.sendLetter(ana.id, "Unrelated"));
  await ana.spend({ jade_blade: 1 }, ACTIONS.sendLetter(bea.id, "A present"));
  await bea.call(ACTIONS.openLetter(2, "take"));
  await bea.spend({ jade_blade: 1 }, ACTIONS.placeOrder({ side: "sell", ...blade, price: 300 }));
  await cai.spend({ coin: 300 }, ACTIONS.placeOrder({ side: "buy", ...blade, price: 300 }));
  await cai.found("Maré");
  await cai.spend({ jade_blade: 1 }, ACTIONS.deposit("guild", blade));
  await cai.spend({ coin: 50 }, ACTIONS.placeOrder({ side: "buy", ...blade, price: 50 }));
  return { ana, bea, cai };
}

databaseTest(
  "an operator traces an item from player to player, and sees parcels",
  async (db, { url }) => {
    const { ana, bea } = await passBladeAround(db);
    const admin = new Admin({ url });
    const trace = await admin.json("ledger", "trace", "jade_blade", "--from", "ana");
    assert.deepEqual(
      trace.map(({ how, from, to, inExchangeFor }) => [how, from.name, to.name, inExchangeFor]),
      [
        ["mail", "Ana", "Bea", []],
        ["market", "Bea", "Cai", [{ item: "coin", refine: 0, count: 300 }]],
        ["guild_bank", "Cai", "Maré", []],
      ],
    );
    assert.match(await admin.text("ledger", "trace", "jade_blade"), /Dan\s+Ana[^]*guild Maré/);
    const { parcels, orders } = await admin.json("accounts", "show", "Cai");
    assert.deepEqual([parcels, orders.length], [[{
      place: "order",
      item: "coin",
      refine: 0,
      count: 50,
    }], 1]);

    const data = await exportAccount(db, bea.id);
    assert.deepEqual(data.lettersReceived.map(({ name, note }) => [name, note]), [[
      "Ana",
      "A present",
    ]]);
    assert.deepEqual(data.parcels.map(({ place, count }) => [place, count]), [[
      "from_market",
      285,
    ]]);
    assert.ok(
      data.ledger.some(({ reason, otherPlayer }) => reason === "market" && otherPlayer === "Cai"),
    );

    // What a trace prints can be traced.
    const count = async (...args) => (await admin.json("ledger", "trace", ...args)).length;
    assert.deepEqual([await count("jade_blade+0"), await count("jade_blade+3")], [4, 0]);
    await db`delete from accounts where id = ${ana.id}`;
    const [printed] = (await admin.text("ledger", "trace", "jade_blade")).match(/\(deleted.*?\)/);
    for (const from of [printed, `${ana.id}`]) {
      const rows = await admin.json("ledger", "trace", "jade_blade", "--from", from);
      // Dan's letter returned when Ana was deleted.
      assert.deepEqual(rows.map(({ to }) => to.name), ["Bea", "Cai", "Maré", "Dan"]);
    }
  },
);

databaseTest("the check finds a parcel, a guild's bank or a transfer that is off", async (db) => {
  await passBladeAround(db);
  assert.deepEqual((await checkLedger(db)).imbalances, []);
  assert.deepEqual(await itemTotals(db), [
    { item: "coin", made: 500, destroyed: 15 },
    { item: "jade_blade", made: 2, destroyed: 0 },
  ]);
  const places = async () => (await checkLedger(db)).imbalances.map(({ place }) => place).sort();
  await db`update parcels set count = count + 1 where place in ('letter', 'guild')`;
  assert.deepEqual(await places(), ["guild", "parcels"]);
  // Each book now agrees with what it holds, and a blade has still come from nowhere.
  await db`update ledger set count = 2 where count = 1 and (guild_id is not null or reason = 'mail' and character_id = 1)`;
  assert.deepEqual(await places(), ["transfer", "transfer"]);
});

databaseTest("a folded ledger still balances, and so does its backup", async (db) => {
  await passBladeAround(db);
  const totals = await itemTotals(db);
  await writeSetting(db, "keep-ledger", "30d");
  // The edge of what is old falls between the two lines of a transfer.
  const [{ edge }] = await db`select min(id) as edge from ledger where reason = 'market'`;
  for (const last of [edge, 1e6]) {
    await db`update ledger set at = now() - interval '1 year' where id <= ${last}`;
    assert.ok((await pruneOnce(db)).ledgerLines > 0);
    assert.deepEqual((await checkLedger(db)).imbalances, []);
  }
  await using folder = await temporaryFolder();
  const before = [await contentsOf(db), [...await db`select * from offers`]];
  await backUp(db, join(folder.path, "backup"));
  await restore(db, join(folder.path, "backup"));
  assert.deepEqual([await contentsOf(db), [...await db`select * from offers`]], before);
  assert.deepEqual(await itemTotals(db), totals);
});

databaseTest("a call runs once, and never for an earlier lease or out of turn", async (db) => {
  const [ana] = await Dealings.of(db, { Ana: { jade: 9 } });
  const jade = { item: "jade", refine: 0, count: 3 };
  await ana.spend({ jade: 9 }, ACTIONS.deposit("own", { ...jade, count: 9 }));
  const taking = { ...ana.lease, serial: 50, ...ACTIONS.takeOut("own", jade) };
  const results = await Promise.all([callParcels(db, taking), callParcels(db, taking)]);
  assert.deepEqual(results.map(({ ready }) => ready), [[jade], [jade]]);
  assert.equal(await callParcels(db, { ...taking, serial: 49 }), null);
  await lease(db, ana.id, 2);
  assert.equal(await callParcels(db, { ...taking, serial: 51 }), null);
  await assert.rejects(
    callParcels(db, {
      ...await lease(db, ana.id, 2),
      serial: 1,
      ...withParcel(ACTIONS.deposit("own", jade), 77),
    }),
    /lacks 3 jade/,
  );
});

databaseTest("the database refuses a claim of more than is ready", async (db) => {
  const character = await lease(db, await addCharacter(db, "Ana"));
  await db`insert into parcels values (${character.characterId}, 'ready', 0, 'jade', 0, 3)`;
  const claim = (sequence) => ({ ...operation(character, sequence, { jade: 2 }), reason: "claim" });
  const [outcome] = await writeBatch(db, [{ ...character, operations: [claim(1), claim(2)] }]);
  assert.deepEqual(outcome, {
    kind: "refused",
    lastOperation: 1,
    cause: "operation 2 claims 1 more jade+0 than is ready",
  });
  assert.deepEqual(await held(db, character.characterId), { jade: 2 });
});
