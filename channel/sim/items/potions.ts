import { itemOf, questOf } from "../../../shared/content/mod.ts";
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
import { countDeed, isSettling, isThere } from "../quests/journal.ts";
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
  const restores = heals || potion.mana > 0 && player.mana < fullMana;
  if (!restores && !isAskedFor(world, player, item)) return notice("alreadyFull");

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

/** Whether drinking it here and now would count for a quest. */
function isAskedFor(world: World, player: Player, item: string): boolean {
  return player.journal.entries().some(([key, entry]) => {
    const quest = questOf(key)!;
    const step = quest.steps[entry.step];
    return step.kind === "use" && step.item === item && entry.progress < step.count &&
      isThere(world, player, quest, step) && !isSettling(player, key);
  });
}
