/** Reading the market. No statement here costs more as the orders grow in number. */

import { ITEMS } from "../../shared/content/mod.ts";
import { nameMatcher } from "../../shared/name_search.ts";
import type { ServerMessageOf } from "../../shared/protocol/mod.ts";
import {
  BOOK_DEPTH,
  isMarketable,
  type OrderSide,
  type Piece,
  piecesOf,
} from "../../shared/rules/mod.ts";
import type { Fragment, Sql } from "../database/mod.ts";
import { daysLeft } from "./parcels.ts";

const MAX_LISTINGS = 500;
const HOURS_SHOWN = 240;

export type Listing = ServerMessageOf<"listings">["listings"][number];
export type Book = Omit<ServerMessageOf<"book">, "type">;
export type Order = ServerMessageOf<"orders">["orders"][number];

/** SQL: the best offers on one side for the row `piece`. The wire's counts have 32 bits. */
function bestOffers(sql: Sql, side: OrderSide, limit: number): Fragment {
  return sql`select json_build_object('price', abs(rank), 'count', least(count, 2147483647))
    from offers where (item, refine, side) = (piece.item, piece.refine, ${side})
    order by rank limit ${limit}`;
}

/** The pieces with an offer or a sale whose name, in any language, contains the query. */
export async function searchMarket(sql: Sql, query: string): Promise<Listing[]> {
  const matches = nameMatcher(query);
  const pieces = ITEMS.filter(({ name }) => Object.values(name).some(matches))
    .flatMap(({ key }) => piecesOf(key)).filter(isMarketable)
    .map((piece, place) => ({ place, ...piece }));
  const [sell, buy] = [bestOffers(sql, "sell", 1), bestOffers(sql, "buy", 1)];
  const none = sql`'{"price": 0, "count": 0}'`;
  return [
    ...await sql<Listing[]>`
      with found as materialized (
        select piece.*, (${sell}) as sell, (${buy}) as buy,
          (select last_price from prices where (item, refine) = (piece.item, piece.refine)
            order by hour desc limit 1) as last
        from jsonb_to_recordset(${JSON.stringify(pieces)}::text::jsonb)
          as piece (place int, item text, refine smallint)
      )
      select item, refine, coalesce(sell, ${none}) as sell, coalesce(buy, ${none}) as buy,
        coalesce(last, 0) as last
      from found where num_nonnulls(sell, buy, last) > 0 order by place limit ${MAX_LISTINGS}`,
  ];
}

/** A past price is the mean of its hour. */
export async function readBook(sql: Sql, { item, refine }: Piece): Promise<Book> {
  const [book] = await sql<Book[]>`
    select item, refine,
      array_to_json(array(${bestOffers(sql, "sell", BOOK_DEPTH)})) as sell,
      array_to_json(array(${bestOffers(sql, "buy", BOOK_DEPTH)})) as buy,
      (select coalesce(json_agg(past order by hour), '[]') from (
        select extract(epoch from hour)::bigint / 3600 as hour, round(coins::numeric / count) as price,
          least(count, 2147483647) as count
        from prices p where (item, refine) = (piece.item, piece.refine)
        order by p.hour desc limit ${HOURS_SHOWN}
      ) past) as history
    from (select ${item}::text as item, ${refine}::smallint as refine) piece`;
  return book;
}

/** Newest first. */
export async function readOrders(sql: Sql, characterId: number): Promise<Order[]> {
  return [
    ...await sql<Order[]>`
      select id, side, item, refine, count, price, remaining, ${daysLeft(sql)}
      from orders where character_id = ${characterId} order by id desc`,
  ];
}
