/**
 * Everything that happens to a parcel between leaving one bag and entering another is a call of a
 * function in the database. Calls run one at a time, and each runs once however often it is sent.
 */

import type { NoticeCode } from "../../shared/protocol/mod.ts";
import {
  BANK_SLOTS,
  type BankKind,
  type DeliverySource,
  EXPIRY_DAYS,
  MAILBOX_SIZE,
  MARKET_FEE_PERCENT,
  MAX_FILLS,
  MAX_LETTERS_FROM_ONE,
  MAX_ORDERS,
  type OrderSide,
  type Stack,
  stackLimit,
  worthOf,
} from "../../shared/rules/mod.ts";
import { batched } from "../batcher.ts";
import type { Lease } from "../characters/mod.ts";
import type { Sql } from "../database/mod.ts";

/** The function `call_NAME` of the migrations, and its arguments. */
export interface Action {
  readonly name: string;
  readonly args: object;
}

export interface Call extends Lease, Partial<Action> {
  /** Rises by one with each call under a lease. A call with an earlier one does nothing. */
  readonly serial: number;
  /** The operation whose parcel stays packed. Any other that the action leaves returns. */
  readonly kept?: number;
}

export interface CallResult {
  readonly refusal?: NoticeCode;
  readonly number?: number;
  /** What others have sent since the last call. It is in `ready` too. */
  readonly arrived: readonly (Stack & { readonly source: DeliverySource })[];
  /** All that the character may claim. Until its next call, only its claims change this. */
  readonly ready: readonly Stack[];
  readonly unread: number;
  /** These three are an order's. */
  readonly filled?: number;
  readonly coins?: number;
  readonly open?: number;
}

/** Null if the lease has gone. If it throws, the call may have run: send it again to learn. */
export const callParcels: (sql: Sql, call: Call) => Promise<CallResult | null> = batched(callAll, {
  maxBatch: 50,
  maxWaiting: 4000,
  maxWaitMs: 20_000,
});

async function callAll(sql: Sql, calls: Call[]): Promise<(CallResult | null)[]> {
  const [{ results }] = await sql`select call_parcels(${
    JSON.stringify(calls)
  }::text::jsonb) as results`;
  return results;
}

/** The action, only as far as its refusals. */
export function checking({ name, args }: Action): Action {
  return { name, args: { ...args, checking: true } };
}

/** The action, on the parcel that the operation with this sequence number packed. */
export function withParcel({ name, args }: Action, packed: number | undefined): Action {
  return { name, args: { ...args, packed } };
}

export interface NewOrder extends Stack {
  readonly side: OrderSide;
  readonly price: number;
}

/** The limits travel with each action, so that changing one needs no migration. */
export const ACTIONS = {
  swap: (partnerId: number, partnerPacked: number | undefined): Action => (
    { name: "swap", args: { partnerId, partnerPacked } }
  ),
  sendLetter: (recipientId: number, note: string): Action => ({
    name: "send_letter",
    args: {
      ...{ recipientId, note, days: EXPIRY_DAYS },
      ...{ mailboxSize: MAILBOX_SIZE, mostFromOne: MAX_LETTERS_FROM_ONE },
    },
  }),
  openLetter: (letter: number, action: "read" | "take" | "delete"): Action => (
    { name: "open_letter", args: { letter, action } }
  ),
  placeOrder: ({ side, item, refine, count, price }: NewOrder): Action => ({
    name: "place_order",
    args: {
      ...{ side, item, refine, count, price, days: EXPIRY_DAYS },
      ...{ feePercent: MARKET_FEE_PERCENT, mostOrders: MAX_ORDERS, mostFills: MAX_FILLS },
    },
  }),
  cancelOrder: (order: number): Action => ({ name: "cancel_order", args: { order } }),
  deposit: (bank: BankKind, stack: Stack, extraSlots = 0): Action => ({
    name: "deposit",
    args: { bank, ...stack, slots: BANK_SLOTS + extraSlots, stackLimit: stackLimit(stack.item) },
  }),
  takeOut: (bank: BankKind, stack: Stack): Action => (
    { name: "take_out", args: { bank, ...stack, worth: worthOf(stack) } }
  ),
} as const;

/** Ends the orders for any item but these, so that no coins wait in an order that nobody sees. */
export async function endOrdersExcept(sql: Sql, items: readonly string[]): Promise<void> {
  await sql`select lock_parcels()`;
  await sql`
    select end_order(orders), tell_parcels(character_id) from orders
    where item not in (select jsonb_array_elements_text(${JSON.stringify(items)}::text::jsonb))`;
}

/** Prices are kept for this long. */
const HISTORY_DAYS = 90;

/** Returns the letters and orders whose time is up, and deletes old prices. */
export async function sweepGoods(sql: Sql): Promise<void> {
  await sql`
    with pruned as (
      delete from prices where id = any (array(
        select id from prices where hour < now() - make_interval(days => ${HISTORY_DAYS})
        limit 1000 for update skip locked))
    )
    select expire_parcels()`;
}
