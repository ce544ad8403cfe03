/**
 * A trade, face to face: both offer, both lock, both confirm. Locking packs an offer, and one call
 * swaps the two parcels. However a trade ends, a parcel that was not swapped returns to its owner.
 */

import { ACTIONS, withParcel } from "../../platform/goods/calls.ts";
import { type ClientMessageOf, notice } from "../../shared/protocol/mod.ts";
import { MAX_OFFER_STACKS, type Stack, TRADE_RANGE_TILES } from "../../shared/rules/mod.ts";
import type { Result } from "../answers.ts";
import type { Member, Trader } from "../social/member.ts";
import type { Room } from "../social/room.ts";
import { exchangeRefusal, type Refusal, refusalOf } from "./rules.ts";

interface Side {
  readonly trader: Trader;
  stacks: readonly Stack[];
  locked: boolean;
  confirmed: boolean;
}

const trades = new WeakMap<Member, Trade>();
/** Shared by all trades, so that a click that was meant for one can't count in the next. */
let lastRevision = 0;

class Trade {
  revision = ++lastRevision;
  /** The swap has been sent, so nothing may change. */
  isSwapping = false;
  readonly #sides: readonly Side[];
  readonly #cancel = (): void => void (this.isSwapping || this.end(false));

  constructor(traders: readonly Trader[]) {
    this.#sides = traders.map((trader) => ({
      trader,
      stacks: [],
      locked: false,
      confirmed: false,
    }));
    for (const trader of traders) {
      trades.set(trader, this);
      trader.left.addEventListener("abort", this.#cancel);
    }
  }

  sidesOf(trader: Trader): readonly Side[] {
    return this.#sides[0].trader === trader ? this.#sides : this.#sides.toReversed();
  }

  /** Unlocks both sides, whose parcels then return. */
  revise(): void {
    this.revision = ++lastRevision;
    for (const side of this.#sides) {
      const { parcels } = side.trader;
      parcels.isDue ||= parcels.kept !== undefined;
      parcels.kept = undefined;
      side.locked = side.confirmed = false;
    }
  }

  show(): void {
    for (const { trader } of this.#sides) {
      const [own, other] = this.sidesOf(trader);
      const { revision } = this;
      trader.peer.send({ type: "trade", partner: other.trader.name, revision, own, other });
    }
  }

  end(swapped: boolean): void {
    this.revise();
    for (const { trader } of this.#sides) {
      trades.delete(trader);
      trader.left.removeEventListener("abort", this.#cancel);
      trader.peer.send({
        type: "tradeEnded",
        partner: this.sidesOf(trader)[1].trader.name,
        swapped,
      });
    }
  }
}

export function isTrading(member: Member): boolean {
  return trades.has(member);
}

export function facingRefusal(one: Trader, other: Trader): Refusal {
  const refusal = one.parcels.inventory.facingRefusal(other.parcels.inventory, TRADE_RANGE_TILES);
  return refusalOf({ refusal }, other.name);
}

export function openTrade(host: Trader, guest: Trader): void {
  new Trade([host, guest]).show();
}

export function offerTrade(
  _: Room,
  trader: Trader,
  { stacks }: ClientMessageOf<"offerTrade">,
): Result {
  const trade = trades.get(trader);
  if (!trade) return notice("notTrading");
  if (trade.isSwapping) return notice("busy");
  const refusal = exchangeRefusal(trader.parcels, stacks, MAX_OFFER_STACKS);
  if (refusal) return refusal;
  trade.sidesOf(trader)[0].stacks = stacks;
  trade.revise();
  trade.show();
}

export async function lockTrade(
  _: Room,
  trader: Trader,
  { revision }: ClientMessageOf<"lockTrade">,
): Promise<Result> {
  const { parcels } = trader;
  // An offer that was just unlocked is on its way back.
  await parcels.collect();
  const stale = stepRefusal(trader, revision);
  if (stale) return stale;
  const trade = trades.get(trader)!;
  const [own, other] = trade.sidesOf(trader);
  if (own.locked) return;
  if (own.stacks.length + other.stacks.length === 0) return notice("nothingOffered");
  if (parcels.isBackedUp) return notice("parcelsWaiting");

  const packed = await parcels.pack(own.stacks);
  if (packed.refusal) return refusalOf(packed);
  if (trade.revision !== revision) {
    await parcels.call();
    return stepRefusal(trader, revision);
  }
  parcels.kept = packed.sequence;
  own.locked = true;
  trade.show();
}

export async function confirmTrade(
  _: Room,
  trader: Trader,
  { revision }: ClientMessageOf<"confirmTrade">,
): Promise<Result> {
  const stale = stepRefusal(trader, revision);
  if (stale) return stale;
  const trade = trades.get(trader)!;
  const [own, other] = trade.sidesOf(trader);
  if (!own.locked || !other.locked) return notice("notLocked");
  if (own.confirmed) return;
  own.confirmed = true;
  trade.show();
  if (!other.confirmed) return;

  trade.isSwapping = true;
  const swap = ACTIONS.swap(other.trader.id, other.trader.parcels.kept);
  let swapped = false;
  try {
    const outcome = await trader.parcels.call(withParcel(swap, trader.parcels.kept));
    swapped = outcome.refusal === undefined;
    return refusalOf(outcome);
  } finally {
    trade.end(swapped);
  }
}

export function cancelTrade(_: Room, member: Member): Result {
  const trade = trades.get(member);
  if (trade?.isSwapping) return notice("busy");
  trade?.end(false);
}

function stepRefusal(trader: Trader, revision: number): Refusal {
  const trade = trades.get(trader);
  if (!trade) return notice("notTrading");
  if (trade.revision !== revision) return notice("offerChanged");
  return facingRefusal(trader, trade.sidesOf(trader)[1].trader);
}
