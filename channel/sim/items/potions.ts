import { itemOf } from "../../../shared/content/mod.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  ISLET_POTION_SECONDS,
  maxMana,
  POTION_COOLDOWN_SECONDS,
} from "../../../shared/rules/mod.ts";
import { heal } from "../combat/damage.ts";
import { alliesOf } from "../combat/reach.ts";
import { isReady, startCooldown } from "../combat/timers.ts";
import type { Player } from "../players/player.ts";
import { countDeed } from "../quests/journal.ts";
import { useQuestItem } from "../quests/steps.ts";
import type { World } from "../world.ts";
import { emitOperation, operationRefusal } from "./operations.ts";

const SHARING_TILES = 12;

/** A potion works at once and is debited after: waiting for the commit could be fatal. */
export function useItem(
  world: World,
  player: Player,
  { item }: ClientMessageOf<"useItem">,
): ServerMessage | void {
  const { fighters } = world;
  const { id } = player;
  const potion = itemOf(item);
  if (potion?.kind === "quest") return useQuestItem(world, player, item);
  if (potion?.kind !== "potion") return notice("cannotUse");
  const changes = [{ item, refine: 0, count: -1 }];
  const refusal = operationRefusal(world, player, changes);
  if (refusal) return notice(refusal);
  if (!isReady(world, player, "potion")) return notice("coolingDown");
  const fullMana = maxMana(fighters.level[id]) - (player.skill?.mana ?? 0);
  const heals = potion.hp > 0 && fighters.hp[id] < fighters.maxHp[id];
  if (!heals && !(potion.mana > 0 && player.mana < fullMana)) return notice("alreadyFull");

  emitOperation(world, player, { reason: "potion", changes });
  countDeed(world, player, { kind: "use", item });
  const seconds = world.expedition ? ISLET_POTION_SECONDS : POTION_COOLDOWN_SECONDS;
  startCooldown(world, player, "potion", seconds);
  world.outbox.show(id, { type: "flourish", source: id, kind: "potion" });
  if (heals) heal(world, id, id, potion.hp);
  const shared = potion.hp * (player.effects.generous ?? 0);
  for (const other of shared > 0 ? alliesOf(world, player, SHARING_TILES) : []) {
    if (other !== player) heal(world, id, other.id, shared);
  }
  player.mana = Math.min(fullMana, player.mana + potion.mana);
}
