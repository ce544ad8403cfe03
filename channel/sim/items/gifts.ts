/** Gifts to everybody. A character takes them in order, and stores the last one's id with its items. */

import { ticksOf } from "../../../shared/constants.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import { isPiece } from "../../../shared/rules/mod.ts";
import type { World } from "../world.ts";
import { emitOperation, operationRefusal } from "./operations.ts";

/** Staggered, so that a gift to a full channel doesn't commit in one tick. */
const PERIOD_TICKS = ticksOf(1);
/** How often a player is reminded that a gift waits for room in the bag. */
const REMINDER_TICKS = PERIOD_TICKS * 60;

export function giveGifts(world: World): void {
  if (world.gifts.length === 0) return;
  for (const player of world.players) {
    if (!world.isTurnOf(player.id, PERIOD_TICKS)) continue;
    const gift = world.gifts.find((gift) =>
      gift.id > player.lastGift && player.characterId <= gift.lastCharacterId && isPiece(gift)
    );
    if (gift === undefined) continue;
    const { id, item, refine, count } = gift;
    const changes = [{ item, refine, count }];
    const refusal = operationRefusal(world, player, changes);
    if (refusal === undefined) {
      player.lastGift = id;
      const outcome = notice("giftReceived");
      emitOperation(world, player, { reason: "gift", changes, gift: id }, { outcome });
    } else if (refusal === "bagFull" && world.isTurnOf(player.id, REMINDER_TICKS)) {
      world.outbox.tell(player.id, notice("giftWaits"));
    }
  }
}
