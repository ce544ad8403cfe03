/** What a commit does: only now is the player told, and only now does the change take effect. */

import type { Operation, OperationReason } from "../../../platform/characters/records.ts";
import { STARTER_KIT } from "../../../shared/content/mod.ts";
import { maxMana, pieceKey, salesAfter, type Stack } from "../../../shared/rules/mod.ts";
import { cancelAction } from "../entities/actions.ts";
import { isAlive } from "../entities/entities.ts";
import type { Pending, Player } from "../players/player.ts";
import { evictIfBroken } from "../players/presence.ts";
import { reviewJournal, settleQuest } from "../quests/journal.ts";
import type { World } from "../world.ts";
import { applyEquipment, followRefinement, restoreEquipment } from "./equipment.ts";

/** What these bring in is announced. The forge has its own message. */
const ANNOUNCED: readonly OperationReason[] = [
  "loot",
  "gather",
  "buy",
  "sell",
  "buy_back",
  "goal",
  "quest",
  "discovery",
  "chest",
  "expedition",
  "gift",
];

/** Settles the operations up to this sequence number. A repeated commit does nothing. */
export function settleOperations(world: World, player: Player, sequence: number): void {
  const { pending, lastSequence } = player;
  const unknown = sequence > lastSequence
    ? `operation ${sequence} committed, but was never made`
    : undefined;
  if (evictIfBroken(world, player, unknown)) return;
  while (pending.length > 0 && pending[0].operation.sequence <= sequence) {
    settle(world, player, pending.shift()!);
  }
}

function settle(world: World, player: Player, { operation, outcome, requestId }: Pending): void {
  const { id } = player;
  const { reason, changes, level } = operation;
  if (changes.length > 0) {
    world.outbox.tell(id, {
      type: "bag",
      stacks: changes.map((change) => hold(player, change)),
    });
  }
  if (ANNOUNCED.includes(reason)) {
    for (const change of changes) {
      if (change.count > 0) world.outbox.tell(id, { type: "gained", ...change });
    }
  }
  if (reason === "starter") {
    player.equipment.weapon = { item: STARTER_KIT[0], refine: 0 };
    applyEquipment(world, player);
  }
  if (reason === "refine") followRefinement(world, player, changes);
  if (reason === "refine" || reason === "craft") {
    world.outbox.show(id, { type: "flourish", source: id, kind: "forge" });
  }
  if (reason === "sell" || reason === "buy_back") {
    player.sales = salesAfter(player.sales, operation)!;
    world.outbox.tell(id, { type: "sales", sales: player.sales });
  }
  if (reason === "pack" || reason === "claim") {
    const { characterId, epoch, sequence } = operation;
    world.outbox.parcelMoves.push({ characterId, epoch, sequence });
  }
  if (level) reachLevel(world, player, level);
  if (outcome) world.outbox.tell(id, outcome);
  if (operation.quest) settleQuest(world, player, operation);
  else if (level) reviewJournal(world, player);
  if (requestId !== undefined) world.outbox.tell(id, { type: "done", requestId });
}

/** Gives the stack as it now is. */
function hold(player: Player, { item, refine, count }: Stack): Stack {
  const key = pieceKey({ item, refine });
  const stack = { item, refine, count: (player.held.get(key)?.count ?? 0) + count };
  if (stack.count > 0) player.held.set(key, stack);
  else player.held.delete(key);
  return stack;
}

function reachLevel(
  world: World,
  player: Player,
  { level }: NonNullable<Operation["level"]>,
): void {
  const { fighters } = world;
  const { id } = player;
  const rises = level > fighters.level[id];
  fighters.level[id] = level;
  if (rises) applyEquipment(world, player);
  else {
    // The skill under way and the gear worn may need a higher level.
    cancelAction(world, player);
    restoreEquipment(world, player, { ...player.equipment });
  }
  if (isAlive(world, id)) fighters.hp[id] = fighters.maxHp[id];
  player.mana = maxMana(level) - (player.skill?.mana ?? 0);
  if (rises) world.outbox.show(id, { type: "flourish", source: id, kind: "levelUp" });
}
