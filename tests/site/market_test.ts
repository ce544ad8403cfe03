import assert from "node:assert/strict";
import { ACTIONS } from "../../platform/goods/calls.ts";
import { Dealings } from "../support/dealings.ts";
import { siteTest } from "./site.ts";

siteTest("the market's prices are public, as pages and as JSON", async (site, { database }) => {
  const get = (path) => fetch(new URL(path, site.url));
  assert.match(await (await get("/market")).text(), /Nothing is on offer yet/);
  const [ana, bea] = await Dealings.of(database, {
    Ana: { jade: 5, timber: 9 },
    Bea: { coin: 500 },
  });
  const order = (side, item, count, price) =>
    ACTIONS.placeOrder({ side, item, refine: 0, count, price });
  await ana.spend({ jade: 5 }, order("sell", "jade", 5, 40));
  await ana.spend({ timber: 9 }, order("sell", "timber", 9, 1500));
  await bea.spend({ coin: 80 }, order("buy", "jade", 2, 40));

  const response = await get("/api/market?q=JÁDE");
  assert.equal(response.headers.get("access-control-allow-origin"), "*");
  const jade = { item: "jade", refine: 0, name: "Jade" };
  assert.deepEqual(await response.json(), {
    listings: [{ ...jade, sell: { price: 40, count: 3 }, buy: null, last: 40 }],
  });
  const { history: [{ hour, ...sales }], ...book } = await (await get("/api/market/jade")).json();
  assert.deepEqual([book, sales], [{ ...jade, sell: [{ price: 40, count: 3 }], buy: [] }, {
    price: 40,
    count: 2,
  }]);
  assert.match(hour, /:00:00\.000Z$/);

  assert.match(await (await get("/market?sort=sell&lang=pt")).text(), /Madeira[^]*1\.500[^]*Jade/);
  assert.match(await (await get("/market?q=%22><b>%00")).text(), /value="&quot;>&lt;b>"/);
  for (
    const path of [
      "/market/coin",
      "/market/%00",
      "/api/market/jade?refine=2",
      "/market/jade_bow?refine=x",
    ]
  ) {
    const missing = await get(path);
    await missing.body.cancel();
    assert.equal(missing.status, 404, path);
  }
});
