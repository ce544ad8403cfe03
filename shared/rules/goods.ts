/** Trade, mail, the market, banks and buying back: their limits, prices and fees. */

import { COIN, gearOf, itemOf } from "../content/mod.ts";
import { MAX_REFINE } from "./forge.ts";
import { type Piece, samePiece, type Stack } from "./stacks.ts";

/** Below this level nothing passes between a character and anybody else. */
export const EXCHANGE_LEVEL = 5;
/** While this many stacks wait for room in a bag, its owner can ask for no more. */
export const MAX_WAITING_STACKS = 36;

export const TRADE_RANGE_TILES = 12;
export const TRADE_REQUEST_SECONDS = 60;
/** Coins are not counted, here or in a letter or a bank. */
export const MAX_OFFER_STACKS = 12;

export const MAX_LETTER_STACKS = 6;
/** In code points. With six stacks, a letter still fits in one message. */
export const MAX_NOTE_LENGTH = 160;
export const MAILBOX_SIZE = 50;
/** So that one player can't fill another's mailbox. */
export const MAX_LETTERS_FROM_ONE = 10;
/** A letter returns after this long, and so does what is left of an order. */
export const EXPIRY_DAYS = 30;

export const ORDER_SIDES = ["buy", "sell"] as const;
export type OrderSide = typeof ORDER_SIDES[number];
export const MAX_ORDERS = 20;
export const MAX_PRICE_COINS = 1_000_000;
/** Of what a sell order earns, rounded up once for the whole order. */
export const MARKET_FEE_PERCENT = 5;
/** A new order that would meet more orders than this is filled so far, and the rest returns. */
export const MAX_FILLS = 100;
/** How many of the best prices a book has, on each side. */
export const BOOK_DEPTH = 8;

export const BANK_KINDS = ["own", "guild"] as const;
export type BankKind = typeof BANK_KINDS[number];
export const BANK_SLOTS = 120;

/** Where goods that arrive in a bag come from. Only add. */
export const DELIVERY_SOURCES = ["trade", "market", "mail", "guild"] as const;
export type DeliverySource = typeof DELIVERY_SOURCES[number];

export const BUY_BACK_COUNT = 10;

/** Whether the content has the item, and it can have this refinement. */
export function isPiece({ item, refine }: Piece): boolean {
  return itemOf(item) !== undefined && refine <= (gearOf(item) ? MAX_REFINE : 0);
}

/** An item at each refinement that it can have. */
export function piecesOf(item: string): Piece[] {
  return Array.from(
    { length: gearOf(item) ? MAX_REFINE + 1 : 1 },
    (_, refine) => ({ item, refine }),
  );
}

/** Training gear and quest items come free, so they never change hands. */
export function isBound(item: string): boolean {
  return gearOf(item)?.tier === 0 || isQuestItem(item);
}

/** It can't be sold, or leave the bag for a bank. */
export function isQuestItem(item: string): boolean {
  return itemOf(item)?.kind === "quest";
}

export function isMarketable(piece: Piece): boolean {
  return isPiece(piece) && piece.item !== COIN && !isBound(piece.item);
}

export function marketFee(coins: number): number {
  return Math.ceil(coins * MARKET_FEE_PERCENT / 100);
}

/** What a stack counts for against a daily limit of a guild's bank, in coins. */
export function worthOf({ item, refine, count }: Stack): number {
  return item === COIN ? count : Math.ceil((itemOf(item)?.price ?? 0) * (4 + refine) / 4) * count;
}

/** A stack that the merchant bought, and the coins that were paid for it. */
export interface Sale extends Stack {
  readonly coins: number;
}

export function findSale(sales: readonly Sale[], stack: Stack): Sale | undefined {
  return sales.find((sale) => samePiece(sale, stack) && sale.count === stack.count);
}

/** What can be bought back after an operation, newest first. Undefined if it buys back what can't be. */
export function salesAfter(
  sales: readonly Sale[],
  { reason, changes }: { readonly reason: string; readonly changes: readonly Stack[] },
): readonly Sale[] | undefined {
  const stack = changes.find(({ item }) => item !== COIN);
  if (reason === "sell" && stack) {
    const coins = changes.find(({ item }) => item === COIN)?.count ?? 0;
    return [{ ...stack, count: -stack.count, coins }, ...sales].slice(0, BUY_BACK_COUNT);
  }
  if (reason !== "buy_back") return sales;
  const sale = stack && findSale(sales, stack);
  return sale && sales.toSpliced(sales.indexOf(sale), 1);
}
