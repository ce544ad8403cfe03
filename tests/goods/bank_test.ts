import assert from "node:assert/strict";
import { deleteAccount } from "../../platform/accounts/mod.ts";
import { gearOf, ITEMS } from "../../shared/content/mod.ts";
import { BANK_SLOTS, BUY_BACK_COUNT, sellPrice } from "../../shared/rules/mod.ts";
import { clutter, goodsTest, stack, stacks } from "./realm.ts";

const own = (...piece) => ({ bank: "own", ...stack(...piece) });
const guild = (...piece) => ({ bank: "guild", ...stack(...piece) });

goodsTest("a bank keeps 120 stacks and coins, and opens only at the banker", async (realm) => {
  const ana = await realm.player("Ana", { jade: 10, coin: 50, pelt: 1 }, {
    level: 1,
    more: clutter(2),
  });
  const far = await realm.player("Far", { jade: 1 }, { beside: "ferryman" });
  assert.equal(await far.ask("deposit", own("jade")), "tooFar");
  assert.equal(await ana.ask("deposit", own("training_blade")), "worn");
  assert.equal(await ana.ask("deposit", guild("jade")), "levelTooLow");
  for (const fields of [own("jade", 4), own("jade", 6), own("training_bow")]) {
    await ana.reply("deposit", fields);
  }
  await ana.leave();
  await ana.join(1);
  assert.deepEqual(
    (await ana.reply("askBank", { bank: "own" })).stacks,
    stacks({ jade: 10, training_bow: 1 }),
  );
  assert.deepEqual(
    await realm.race([ana, "takeOut", own("jade", 7)], [ana, "takeOut", own("jade", 7)]),
    ["done", "notInBank"],
  );
  assert.deepEqual(ana.has("jade"), [7]);

  const filler = ITEMS.filter(({ key }) => gearOf(key)).flatMap(({ key }) =>
    [3, 4, 5, 6].map((n) => stack(key, 1, n))
  ).slice(0, BANK_SLOTS - 2);
  await realm.sql`
    with added as (
      insert into parcels select ${ana.id}, 'bank', 0, f.* from jsonb_to_recordset(${
    JSON.stringify(filler)
  }::text::jsonb)
        as f (item text, refine smallint, count bigint) returning *)
    insert into ledger (character_id, in_parcel, reason, item, refine, count)
    select owner_id, true, 'gift', item, refine, count from added`;
  assert.deepEqual(
    [
      await ana.ask("deposit", own("pelt")),
      await ana.ask("deposit", own("jade")),
      await ana.ask("deposit", own("coin", 50)),
    ],
    ["bankFull", "done", "done"],
  );
  await ana.reply("takeOut", { bank: "own", ...filler[0] });
  assert.equal(await ana.ask("takeOut", { bank: "own", ...filler[1] }), "bagFull");
});

goodsTest("a guild's bank checks stock, rank and the day's limit as it moves", async (realm) => {
  const ana = await realm.player("Ana", { jade: 40, coin: 1000 });
  const [bea, cai] = [await realm.player("Bea"), await realm.player("Cai", {}, { channel: 1 })];
  assert.equal(await ana.ask("deposit", guild("jade")), "notInGuild");
  await realm.guild(ana, bea, cai);
  assert.equal(await ana.ask("deposit", guild("training_bow")), "bound");
  await ana.reply("deposit", guild("jade", 10));
  await ana.reply("deposit", guild("coin", 1000));
  const last = await realm.race([bea, "takeOut", guild("jade", 10)], [
    cai,
    "takeOut",
    guild("jade", 10),
  ]);
  assert.deepEqual(last.toSorted(), ["done", "notInBank"]);

  const [taker, other] = last[0] === "done" ? [bea, cai] : [cai, bea];
  assert.equal(await taker.ask("takeOut", guild("coin", 181)), "overDailyLimit");
  assert.equal(taker.of("refused").at(-1).number, 180);
  assert.equal(await taker.ask("setBankLimits", { member: 9999, officer: 9999 }), "rankTooLow");
  await ana.reply("setBankLimits", { member: 0, officer: 501 });
  assert.equal(await other.ask("takeOut", guild("coin")), "overDailyLimit");
  await ana.reply("setRank", { kind: "guild", name: taker.name, rank: "officer" });
  await taker.reply("takeOut", guild("coin", 181));
  assert.equal(await taker.ask("takeOut", guild("coin")), "overDailyLimit");
  await realm.sql`update guild_takings set day = day - 1`;
  await taker.reply("takeOut", guild("coin"));

  const { log } = await other.reply("askBank", { bank: "guild" });
  assert.deepEqual(log.map(({ name, taken, count }) => [name, taken, count]), [
    [taker.name, true, 1],
    [taker.name, true, 181],
    [taker.name, true, 10],
    ["Ana", false, 1000],
    ["Ana", false, 10],
  ]);
  // Before its channel has heard of the removal.
  await realm.sql`delete from group_members where character_id = ${taker.id}`;
  assert.equal(await taker.ask("takeOut", guild("coin")), "notInGuild");

  await realm.simulated.operate((sql) => deleteAccount(sql, ana.id));
  await other.reply("leaveGroup", { kind: "guild" });
  await realm.until(() => other.has("coin")[0] === 818);
  assert.equal((await realm.until(() => other.of("delivered").at(-1))).source, "guild");
});

goodsTest(
  "the bank of a guild whose last member is deleted leaves by the ledger",
  async (realm) => {
    const ana = await realm.player("Ana", { jade: 4 });
    await realm.guild(ana);
    await ana.reply("deposit", guild("jade", 3));
    await realm.simulated.operate((sql) => deleteAccount(sql, ana.id));
    assert.deepEqual([...await realm.sql`select * from parcels`], []);
  },
);

goodsTest(
  "the merchant sells back the last ten sales, each once, even after a crash",
  async (realm) => {
    const blade = stack("jade_blade", 1, 7);
    const ana = await realm.player("Ana", { timber: 100 }, { beside: "merchant", more: [blade] });
    await ana.reply("sell", stack("timber", 50));
    for (let left = BUY_BACK_COUNT - 1; left > 0; left--) {
      await ana.reply(
        "sell",
        stack("timber", 2),
      );
    }
    await ana.reply("sell", blade);
    assert.deepEqual(ana.game.sales[0], { ...blade, coins: sellPrice(blade) });
    assert.equal(await ana.ask("buyBack", stack("timber", 50)), "notForSale");
    assert.deepEqual(await realm.race([ana, "buyBack", blade], [ana, "buyBack", blade]), [
      "done",
      "notForSale",
    ]);

    await realm.simulated.replace(realm.hosts[0].channel);
    await ana.join();
    assert.equal(await ana.ask("buyBack", blade), "notForSale");
    await ana.reply("buyBack", stack("timber", 2));
    assert.deepEqual([...ana.has("jade_blade+7", "timber", "coin"), ana.game.sales.length], [
      1,
      34,
      66,
      8,
    ]);
  },
);
