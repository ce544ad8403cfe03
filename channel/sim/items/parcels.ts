/** The two ways between a bag and a parcel. What happens to parcels is in `channel/goods/`. */

import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import { isQuestItem, type Stack } from "../../../shared/rules/mod.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { isWorn } from "./equipment.ts";
import { availableCount, emitOperation, operationRefusal, spending } from "./operations.ts";

/** `stacks` have counts above zero, and each piece once. */
export interface ParcelMove {
  readonly reason: "pack" | "claim";
  readonly epoch: number;
  readonly stacks: readonly Stack[];
}

/** Its result leaves through `outbox.parcelMoves`: a refusal at once, or else after the commit. */
export function moveParcel(world: World, player: Player, move: ParcelMove): void {
  const { reason, epoch, stacks } = move;
  if (epoch !== player.epoch) return;
  const refusal = reason === "pack"
    ? packRefusal(world, player, stacks)
    : operationRefusal(world, player, stacks);
  if (refusal) world.outbox.parcelMoves.push({ characterId: player.characterId, epoch, refusal });
  else {emitOperation(world, player, {
      reason,
      changes: reason === "pack" ? spending(stacks) : stacks,
    });}
}

export function packRefusal(
  world: World,
  player: Player,
  stacks: readonly Stack[],
): NoticeCode | undefined {
  if (stacks.some(({ item }) => isQuestItem(item))) return "questItem";
  const refusal = operationRefusal(world, player, spending(stacks));
  if (refusal) return refusal;
  if (
    stacks.some((stack) => isWorn(player, stack) && availableCount(player, stack) <= stack.count)
  ) {
    return "worn";
  }
}
