/** The messages about goods that change hands: trade, mail, the market, banks and buying back. */

import { BANK_KINDS, DELIVERY_SOURCES, ORDER_SIDES } from "../rules/goods.ts";
import { bool, code, list, record, text, u16, u32, u8 } from "./fields.ts";

export const PIECE = { item: text, refine: u8 };
export const STACK = { ...PIECE, count: u32 };
const STACKS = list(record(STACK));
const ORDER = { side: code(ORDER_SIDES), ...STACK, price: u32 };
const BANK = { bank: code(BANK_KINDS) };
/** How many are on offer at one price. Both are 0 where there is no offer. */
const OFFER = record({ price: u32, count: u32 });
const TRADER = record({ stacks: STACKS, locked: bool, confirmed: bool });

export const GOODS_REQUESTS = {
  /** Opens a trade if the other player has asked for one too. */
  requestTrade: [49, { name: text }],
  declineTrade: [50, { name: text }],
  /** Replaces one's whole offer, and unlocks both sides. */
  offerTrade: [51, { stacks: STACKS }],
  /** This and the next name the two offers that they accept, by the trade's `revision`. */
  lockTrade: [52, { revision: u32 }],
  confirmTrade: [53, { revision: u32 }],
  cancelTrade: [54, {}],

  askMail: [55, {}, "letters"],
  sendLetter: [56, { to: text, note: text, stacks: STACKS }],
  readLetter: [57, { letter: u32 }],
  takeLetter: [58, { letter: u32 }],
  /** Whatever it still carries returns to its sender. */
  deleteLetter: [59, { letter: u32 }],

  /** The pieces whose name, in any language, contains the query. */
  searchMarket: [60, { query: text }, "listings"],
  askBook: [61, PIECE, "book"],
  askOrders: [62, {}, "orders"],
  /** `price` is for one. */
  placeOrder: [63, ORDER, "ordered"],
  cancelOrder: [64, { order: u32 }],

  askBank: [65, BANK, "bank"],
  deposit: [66, { ...BANK, ...STACK }],
  takeOut: [67, { ...BANK, ...STACK }],
  /** The worth in coins that each rank may take from the guild's bank in a day. */
  setBankLimits: [68, { member: u32, officer: u32 }],

  buyBack: [69, STACK],
} as const;

export const GOODS_MESSAGES = {
  /** Those who ask the player to trade, oldest first. */
  tradeRequests: [49, { names: list(text) }],
  /** `revision` changes with either offer. */
  trade: [50, { partner: text, revision: u32, own: TRADER, other: TRADER }],
  /** Without `swapped`, a swap whose outcome is unknown may yet be `delivered`. */
  tradeEnded: [51, { partner: text, swapped: bool }],

  /** Soon after the welcome, and on change. `waiting` is what the bag has no room for. */
  mailbox: [52, { unread: u16, waiting: STACKS }],
  /** Newest first. `from` is empty if the sender's account was deleted. */
  letters: [53, {
    letters: list(
      record({ id: u32, from: text, note: text, stacks: STACKS, read: bool, daysLeft: u8 }),
    ),
  }],
  /** These are now the player's. What the bag had no room for is in the last `mailbox`. */
  delivered: [54, { source: code(DELIVERY_SOURCES), stacks: STACKS }],

  /** Pieces that are on offer or have been sold. `last` is the latest price, or 0. */
  listings: [55, { listings: list(record({ ...PIECE, sell: OFFER, buy: OFFER, last: u32 })) }],
  /** The best offers first. `history` has the hours with sales, oldest first, in hours since 1970. */
  book: [56, {
    ...PIECE,
    sell: list(OFFER),
    buy: list(OFFER),
    history: list(record({ hour: u32, price: u32, count: u32 })),
  }],
  orders: [57, { orders: list(record({ id: u32, ...ORDER, remaining: u32, daysLeft: u8 })) }],
  /** How many were traded at once, for how many coins before the fee, and how many stay on offer. */
  ordered: [58, { filled: u32, coins: u32, open: u32 }],

  /** `log` is newest first, with `count` taken out or put in. It and the limits are a guild's. */
  bank: [59, {
    ...BANK,
    stacks: STACKS,
    limits: record({ member: u32, officer: u32 }),
    takenToday: u32,
    log: list(record({ name: text, ...STACK, taken: bool, minutesAgo: u32 })),
  }],

  /** What the merchant will sell back, newest first. */
  sales: [60, { sales: list(record({ ...STACK, coins: u32 })) }],
} as const;
