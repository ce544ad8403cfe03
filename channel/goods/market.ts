/** The realm's order book. The database matches the orders: see the function `call_place_order`. */

import { ACTIONS } from "../../platform/goods/calls.ts";
import * as market from "../../platform/goods/market.ts";
import { echo } from "../../platform/text.ts";
import { COIN } from "../../shared/content/mod.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import {
  isMarketable,
  isPiece,
  MAX_PRICE_COINS,
  stackLimit,
  stacksOf,
} from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import type { Trader } from "../social/member.ts";
import type { Room } from "../social/room.ts";
import { exchangeRefusal, packingRefusal, refusalOf } from "./rules.ts";

export async function searchMarket(
  room: Room,
  _: Trader,
  { query }: ClientMessageOf<"searchMarket">,
): Promise<Result> {
  const listings = await room.query((sql) => market.searchMarket(sql, echo(query)));
  return { type: "listings", listings };
}

export async function askBook(
  room: Room,
  _: Trader,
  piece: ClientMessageOf<"askBook">,
): Promise<Result> {
  if (!isMarketable(piece)) return notice("notForSale");
  return { type: "book", ...await room.query((sql) => market.readBook(sql, piece)) };
}

export async function askOrders(room: Room, { id }: Trader): Promise<Result> {
  const orders = await room.query((sql) => market.readOrders(sql, id));
  return { type: "orders", orders: orders.filter(isPiece) };
}

export async function placeOrder(
  _: Room,
  { parcels }: Trader,
  order: ClientMessageOf<"placeOrder">,
): Promise<Result> {
  const { side, item, refine, count, price } = order;
  const goods = [{ item, refine, count }];
  const invalid = exchangeRefusal(parcels, goods);
  if (invalid) return invalid;
  if (!isMarketable(order)) return notice("notForSale");
  if (price < 1 || price > MAX_PRICE_COINS) return notice("badPrice", { number: MAX_PRICE_COINS });
  if (price * count > stackLimit(COIN)) return notice("badAmount");
  if (parcels.isBackedUp) return notice("parcelsWaiting");

  const stacks = side === "sell" ? goods : stacksOf({ [COIN]: price * count });
  const lacking = packingRefusal(parcels, stacks);
  if (lacking) return lacking;
  const outcome = await parcels.spend(stacks, ACTIONS.placeOrder(order));
  const { filled = 0, coins = 0, open = 0 } = outcome;
  return refusalOf(outcome) ??
    { type: "ordered", filled, coins: Math.min(coins, 2 ** 32 - 1), open };
}

export async function cancelOrder(
  _: Room,
  { parcels }: Trader,
  { order }: ClientMessageOf<"cancelOrder">,
): Promise<Result> {
  return refusalOf(await parcels.call(ACTIONS.cancelOrder(order)));
}
