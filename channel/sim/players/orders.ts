/** What operators order. No player's request leads here. */

import { itemOf } from "../../../shared/content/mod.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { isPiece, levelStart } from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities/entities.ts";
import type { Order } from "../inbox.ts";
import { emitOperation, operationRefusal } from "../items/operations.ts";
import { spawnBoss } from "../mobs/camps.ts";
import type { World } from "../world.ts";
import { returnToVillage } from "./travel.ts";

/** Gives the reason, for the operator, if it can't be done. */
export function executeOrder(world: World, order: Order): string | undefined {
  if (order.kind === "spawnBoss") {
    if (isAlive(world, world.boss)) return "the boss is already in its lair";
    return spawnBoss(world) ? undefined : "the island has no boss";
  }
  const player = world.playerByCharacter.get(order.characterId);
  if (!player) return "the player is not in this channel";
  if (order.kind === "unstick") {
    returnToVillage(world, player);
    world.outbox.tell(player.id, notice("unstuck"));
    return;
  }
  if (order.kind === "setLevel") {
    if (operationRefusal(world, player, [])) return "saving is delayed";
    const level = { level: order.level, experience: levelStart(order.level) };
    // At once, so that no later save carries the old experience.
    player.experience = level.experience;
    emitOperation(world, player, { reason: "set_level", changes: [], level });
    return;
  }
  if (!itemOf(order.stack.item)) return "there is no such item";
  if (!isPiece(order.stack)) return "the item can't have that refinement";
  const refusal = operationRefusal(world, player, [order.stack]);
  if (refusal) return refusal === "bagFull" ? "the player's bag is full" : "saving is delayed";
  emitOperation(world, player, { reason: "gift", changes: [order.stack] });
}
