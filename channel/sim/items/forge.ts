/** Crafting and refining. The roll is made once, here, and kept from the player until it commits. */

import {
  type ClientMessageOf,
  notice,
  type NoticeCode,
  type ServerMessage,
} from "../../../shared/protocol/mod.ts";
import { craftCost, refineOffer, type Stack } from "../../../shared/rules/mod.ts";
import { isServedBy } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import { countDeed } from "../quests/journal.ts";
import type { World } from "../world.ts";
import {
  availableCount,
  emitOperation,
  isAwaiting,
  operationRefusal,
  spending,
} from "./operations.ts";

export function craft(
  world: World,
  player: Player,
  { item }: ClientMessageOf<"craft">,
): ServerMessage | void {
  if (!isServedBy(world, player.id, "smith")) return notice("tooFar");
  const cost = craftCost(item);
  if (!cost) return notice("cannotUse");
  const changes = [...spending(cost), { item, refine: 0, count: 1 }];
  const refusal = forgeRefusal(world, player, changes);
  if (refusal) return notice(refusal);
  const outcome = { type: "forged", outcome: "crafted", item, refine: 0 } as const;
  emitOperation(world, player, { reason: "craft", changes }, { outcome });
  countDeed(world, player, { kind: "craft", item });
}

export function refine(
  world: World,
  player: Player,
  { item, refine, acceptRisk }: ClientMessageOf<"refine">,
): ServerMessage | void {
  const before = { item, refine, count: 1 };
  const after = { item, refine: refine + 1, count: 1 };
  if (!isServedBy(world, player.id, "smith")) return notice("tooFar");
  if (isAwaiting(player, "refine")) return notice("busy");
  if (availableCount(player, before) < 1) return notice("notHeld");
  const offer = refineOffer(before);
  if (!offer) return notice("cannotRefine");
  if (offer.destroyPercent > 0 && !acceptRisk) return notice("riskNotAccepted");

  // The piece is reserved whatever the roll, or asking for it again would give the outcome away.
  const reserved = [...offer.cost, before];
  const outcomes = {
    refined: [...spending(reserved), after],
    destroyed: spending(reserved),
    failed: spending(offer.cost),
  };
  const refusal = forgeRefusal(world, player, outcomes.refined);
  if (refusal) return notice(refusal);

  const roll = world.random.between(1, 100);
  const destroyed = roll > 100 - offer.destroyPercent;
  const result = roll <= offer.successPercent ? "refined" : destroyed ? "destroyed" : "failed";
  const outcome = {
    type: "forged",
    outcome: result,
    item,
    refine: result === "refined" ? after.refine : refine,
  } as const;
  emitOperation(world, player, { reason: "refine", changes: outcomes[result] }, {
    reserved,
    outcome,
  });
}

function forgeRefusal(
  world: World,
  player: Player,
  changes: Stack[],
): NoticeCode | undefined {
  const refusal = operationRefusal(world, player, changes);
  return refusal === "notHeld" ? "missingMaterials" : refusal;
}
