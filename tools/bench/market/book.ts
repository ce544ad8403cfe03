/** Fills the market with open orders, in SQL, as their owners' operations would have. */

import { ensureBotAccounts } from "../../../platform/accounts/mod.ts";
import type { Database } from "../../../platform/database/mod.ts";
import { ITEMS } from "../../../shared/content/mod.ts";
import { Faction } from "../../../shared/entity.ts";
import { isMarketable, MAX_ORDERS, piecesOf } from "../../../shared/rules/mod.ts";

/** Sellers ask more than this, and buyers offer less. */
export const MIDDLE_PRICE = 1000;

/** Half of all orders are for these, so their books are the deepest. */
export const STAPLES = ["timber", "copper", "jade", "pelt"];

const PIECES = ITEMS.flatMap(({ key }) => piecesOf(key)).filter(isMarketable);

/** Adds orders until so many are open. Their owners are offline. */
export async function fillBook(database: Database, total: number): Promise<void> {
  const [{ open, first }] = await database`
    select count(*) as open, (select max(id) from accounts) as first from orders`;
  const owners = await ensureBotAccounts(
    database,
    Array.from({ length: Math.ceil(Math.max(0, total - open) / MAX_ORDERS) }, (_, place) => (
      { name: `Seller${first + place}`, faction: Faction.Tide }
    )),
  );
  const json = (value: unknown): ReturnType<Database["unsafe"]> =>
    database`${JSON.stringify(value)}::text::jsonb`;
  const staples = STAPLES.map((item) => ({ item, refine: 0 }));
  await database`
    with drawn as (
      select owner::int, n, case when n % 2 = 0 then 'sell' else 'buy' end as side,
        case when n % 4 < 2 then ${json(staples)} -> (hash % ${staples.length})
          else ${json(PIECES)} -> (hash % ${PIECES.length}) end as piece,
        10 + hash / 1000 % 900 as spread, 1 + hash / 7 % 9 as count
      from jsonb_array_elements_text(${json(owners.map(({ id }) => id))}) owner,
        generate_series(1, ${MAX_ORDERS}) n, lateral (select abs(hashtext(owner || ' ' || n) / 2) as hash) h
    ), placed as (
      insert into orders (character_id, side, item, refine, price, count, remaining, coins, expires_at)
      select owner, side, piece ->> 'item', (piece ->> 'refine')::int,
        ${MIDDLE_PRICE} + offer_rank(side, spread), count, count, 0, now() + interval '30 days'
      from drawn returning *
    ), packed as (
      insert into parcels
      select character_id, 'order', id, item, refine, count from placed where side = 'sell'
      union all select character_id, 'order', id, 'coin', 0, count * price from placed where side = 'buy'
      returning *
    )
    insert into ledger (character_id, in_parcel, reason, item, refine, count)
    select owner_id, true, 'gift', item, refine, count from packed`;
  await database.unsafe("vacuum analyze");
}
