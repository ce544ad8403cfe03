/** Buying, selling and buying back, throwing away, and paying for a guild. */

import type { OperationReason } from "../../../platform/characters/records.ts";
import { COIN, itemOf, ZONES } from "../../../shared/content/mod.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  findSale,
  GUILD_FEE_COINS,
  isPiece,
  isQuestItem,
  MAX_TRADE_COUNT,
  salesAfter,
  sellPrice,
  type Stack,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { isServedBy } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { isWorn } from "./equipment.ts";
import {
  availableCount,
  emitOperation,
  isAwaiting,
  operationRefusal,
  spending,
} from "./operations.ts";

export function buy(
  world: World,
  player: Player,
  { item, count }: ClientMessageOf<"buy">,
): ServerMessage | void {
  if (!isServedBy(world, player.id, "merchant")) return notice("tooFar");
  if (!ZONES[world.terrain.zone].wares.includes(item)) return notice("notForSale");
  if (!isAmount(count)) return notice("badAmount");
  return trade(
    world,
    player,
    "buy",
    stacksOf({ [item]: count, [COIN]: -itemOf(item)!.price * count }),
  );
}

export function sell(world: World, player: Player, stack: Stack): ServerMessage | void {
  if (!isServedBy(world, player.id, "merchant")) return notice("tooFar");
  if (isQuestItem(stack.item)) return notice("questItem");
  const payment = stacksOf({ [COIN]: sellPrice(stack) * stack.count });
  return disposalRefusal(player, stack) ??
    trade(world, player, "sell", [...spending([stack]), ...payment]);
}

/** The whole of a recent sale, for what was paid for it. */
export function buyBack(world: World, player: Player, stack: Stack): ServerMessage | void {
  if (!isServedBy(world, player.id, "merchant")) return notice("tooFar");
  const sales = player.pending.reduce(
    (sales, { operation }) => salesAfter(sales, operation)!,
    player.sales,
  );
  const sale = findSale(sales, stack);
  if (!sale || !isPiece(sale)) return notice("notForSale");
  const { coins, ...sold } = sale;
  return trade(world, player, "buy_back", [sold, ...stacksOf({ [COIN]: -coins })]);
}

export function discard(world: World, player: Player, stack: Stack): ServerMessage | void {
  return disposalRefusal(player, stack) ?? trade(world, player, "discard", spending([stack]));
}

export function buyCharter(world: World, player: Player): ServerMessage | void {
  if (player.guildTag) return notice("alreadyInGuild", { name: player.name });
  if (isAwaiting(player, "charter")) return notice("busy");
  return trade(world, player, "charter", stacksOf({ [COIN]: -GUILD_FEE_COINS }));
}

function isAmount(count: number): boolean {
  return Number.isInteger(count) && count >= 1 && count <= MAX_TRADE_COUNT;
}

function disposalRefusal(player: Player, stack: Stack): ServerMessage | undefined {
  if (!isAmount(stack.count)) return notice("badAmount");
  if (stack.item === COIN) return notice("notForSale");
  const left = availableCount(player, stack) - stack.count;
  if (left < 0) return notice("notHeld");
  if (left === 0 && isWorn(player, stack)) return notice("worn");
}

function trade(
  world: World,
  player: Player,
  reason: OperationReason,
  changes: Stack[],
): ServerMessage | void {
  const refusal = operationRefusal(world, player, changes);
  if (refusal) return notice(refusal);
  emitOperation(world, player, { reason, changes });
}
