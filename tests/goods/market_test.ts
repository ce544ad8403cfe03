import assert from "node:assert/strict";
import { deleteAccount } from "../../platform/accounts/mod.ts";
import { itemTotals } from "../../platform/characters/mod.ts";
import { MAX_FILLS, MAX_ORDERS } from "../../shared/rules/mod.ts";
import { goodsTest, stack } from "./realm.ts";

const order = (side, count, price, item = "jade") => ({ side, item, refine: 0, count, price });
const place = async (player, ...fields) => {
  const { filled, coins, open } = await player.reply("placeOrder", order(...fields));
  return [filled, coins, open];
};

async function byPriceAndTime(realm) {
  const [ana, bea] = [
    await realm.player("Ana", { jade: 10 }),
    await realm.player("Bea", { jade: 10 }),
  ];
  const cai = await realm.player("Cai", { coin: 1000 }, { channel: 1 });
  assert.deepEqual(await place(ana, "sell", 4, 30), [0, 0, 4]);
  await place(bea, "sell", 4, 30);
  await place(bea, "sell", 2, 20);
  await ana.leave();
  const { listings } = await cai.reply("searchMarket", { query: " JÁD" });
  assert.deepEqual(listings, [{
    item: "jade",
    refine: 0,
    sell: { price: 20, count: 2 },
    buy: { price: 0, count: 0 },
    last: 0,
  }]);

  assert.deepEqual(await place(cai, "buy", 7, 50), [7, 2 * 20 + 5 * 30, 0]);
  assert.deepEqual(cai.has("jade", "coin"), [7, 810]);
  await realm.until(() => bea.has("coin")[0] === 38 + 28);
  await ana.join(1);
  assert.deepEqual(ana.of("delivered"), [{
    type: "delivered",
    source: "market",
    stacks: [stack("coin", 114)],
  }]);
  assert.deepEqual(ana.has("jade", "coin"), [6, 114]);

  assert.deepEqual(await place(cai, "buy", 5, 25), [0, 0, 5]);
  assert.deepEqual(await place(ana, "sell", 6, 1), [5, 125, 1]);
  const book = await ana.reply("askBook", stack("jade"));
  assert.deepEqual([book.sell, book.buy], [[{ price: 1, count: 1 }, { price: 30, count: 3 }], []]);
  assert.deepEqual(book.history.map(({ price, count }) => [price, count]), [[26, 12]]);
  const coins = (await itemTotals(realm.sql)).find(({ item }) => item === "coin");
  assert.deepEqual([coins.made, coins.destroyed], [1000, 2 + 2 + 6 + 7]);
}

goodsTest("orders fill by price and then time, at the waiting order's price", byPriceAndTime);
goodsTest("the market works the same on the embedded database", byPriceAndTime, "embedded");

goodsTest("across channels, each unit goes to one place", async (realm) => {
  const ana = await realm.player("Ana", { jade: 12 });
  const buyers = [
    await realm.player("Bea", { coin: 500 }),
    await realm.player("Cai", { coin: 500 }, { channel: 1 }),
  ];
  const outcomes = new Set();
  for (let round = 0; round < 12; round++) {
    await place(ana, "sell", 1, 10);
    const [{ id }] = (await ana.reply("askOrders")).orders;
    const bids = buyers.map((buyer) => buyer.start("placeOrder", order("buy", 1, 10)));
    for (let left = round; left > 0; left--) await realm.tick();
    const cancelled = await ana.ask("cancelOrder", { order: id });
    await realm.until(() => bids.every((bid) => bid()));
    const filled = bids.reduce((sum, bid) => sum + bid().reply.filled, 0);
    outcomes.add(`${cancelled} ${filled}`);
    for (const buyer of buyers) {
      for (const { id } of (await buyer.reply("askOrders")).orders) {
        assert.equal(await ana.ask("cancelOrder", { order: id }), "noSuchOrder");
        await buyer.reply("cancelOrder", { order: id });
      }
    }
  }
  assert.deepEqual([...outcomes].sort(), ["done 0", "noSuchOrder 1"]);
});

goodsTest(
  "odd numbers are refused, and small fills cost the fee of one large one",
  async (realm) => {
    const ana = await realm.player("Ana", { jade: 9999, coin: 2_000_000_000 });
    const bea = await realm.player("Bea", { coin: 100, timber: 30 });
    const refusals = [
      [order("sell", 0, 5), "badAmount"],
      [order("sell", 10_000, 5), "badAmount"],
      [order("buy", 2 ** 32 - 1, 1), "badAmount"],
      [order("buy", 1, 0), "badPrice"],
      [order("buy", 2, 2 ** 31), "badPrice"],
      [order("buy", 4295, 1_000_000), "badAmount"],
      [order("sell", 1, 5, "coin"), "notForSale"],
      [order("sell", 1, 5, "training_bow"), "bound"],
      [order("buy", 1, 5, "nothing\0"), "notHeld"],
      [{ ...order("buy", 1, 5), refine: 3 }, "notHeld"],
    ];
    for (const [fields, code] of refusals) {
      assert.equal(
        await ana.ask("placeOrder", fields),
        code,
        JSON.stringify(fields),
      );
    }
    assert.equal(await bea.ask("placeOrder", order("buy", 11, 10)), "notEnoughCoins");

    await place(ana, "buy", 20, 1, "timber");
    assert.equal(await ana.ask("placeOrder", order("buy", 1, 5, "jade")), "done");
    assert.equal(await ana.ask("placeOrder", order("sell", 1, 5, "jade")), "ownOrder");
    await place(bea, "sell", 10, 2, "timber");
    for (let left = 10; left > 0; left--) await place(ana, "buy", 1, 2, "timber");
    await realm.until(() => bea.has("coin")[0] === 100 + 19);

    await realm.run(5);
    for (let open = 2; open < MAX_ORDERS; open++) await place(ana, "sell", 1, 100);
    assert.equal(await ana.ask("placeOrder", order("sell", 1, 100)), "tooManyOrders");
  },
);

goodsTest(
  "an order ends once: by its limit of fills, by time, or with its account",
  async (realm) => {
    const ana = await realm.player("Ana", { coin: 1000 });
    const gone = await realm.player("Gone", { jade: 200 });
    await place(gone, "sell", MAX_FILLS + 20, 2);
    // As if it were many players' orders.
    await realm.sql`
    with whole as (delete from orders returning *), split as (
      insert into orders (character_id, side, item, refine, price, count, remaining, coins, expires_at)
      select character_id, side, item, refine, price, 1, 1, 0, expires_at from whole, generate_series(1, count)
      returning id
    ), unpacked as (delete from parcels where place = 'order')
    insert into parcels select ${gone.id}, 'order', id, 'jade', 0, 1 from split`;
    assert.deepEqual(await place(ana, "buy", 150, 3), [MAX_FILLS, 2 * MAX_FILLS, 0]);
    assert.deepEqual(ana.has("jade", "coin"), [MAX_FILLS, 800]);

    await realm.simulated.operate((sql) => deleteAccount(sql, gone.id));
    assert.deepEqual(await place(ana, "buy", 10, 3), [0, 0, 10]);
    await realm.sql`update orders set expires_at = now()`;
    await realm.until(() => ana.has("coin")[0] === 800);
    assert.deepEqual((await ana.reply("askOrders")).orders, []);
  },
);
