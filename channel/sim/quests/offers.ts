/** Taking a quest from its giver, dropping it, and getting again what it gave and was lost. */

import type { QuestRecord } from "../../../platform/characters/records.ts";
import { type Counts, questOf } from "../../../shared/content/mod.ts";
import { type ClientMessageOf, notice, type ServerMessage } from "../../../shared/protocol/mod.ts";
import {
  hasGiven,
  isQuestItem,
  MAX_QUESTS,
  stacksOf,
  zoneOfQuest,
} from "../../../shared/rules/mod.ts";
import { availableCount, emitOperation, operationRefusal } from "../items/operations.ts";
import { isServedBy } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import type { World } from "../world.ts";
import { countDeed, isOpen, isSettling, recordOf, stepName } from "./journal.ts";

export function takeQuest(
  world: World,
  player: Player,
  { quest: key }: ClientMessageOf<"takeQuest">,
): ServerMessage | void {
  const quest = questOf(key);
  if (!quest || player.journal.has(key) || !isOpen(world, player, quest)) {
    return notice("notOffered");
  }
  const isHere = (zoneOfQuest(quest) ?? world.terrain.zone) === world.terrain.zone;
  if (!isHere || !isServedBy(world, player.id, quest.giver)) return notice("tooFar");
  const joining = player.pending.filter(({ operation }) =>
    operation.quest && !player.journal.has(operation.quest.key)
  );
  if (player.journal.size + joining.length >= MAX_QUESTS) {
    return notice("journalFull", { number: MAX_QUESTS });
  }
  const { dropped, ...record } = recordOf(player, key);
  return dropped
    ? change(world, player, key, record)
    : change(world, player, key, { ...record, step: stepName(quest, 0) }, quest.gives);
}

export function dropQuest(
  world: World,
  player: Player,
  { quest: key }: ClientMessageOf<"dropQuest">,
): ServerMessage | void {
  if (!player.journal.has(key)) return notice("notTaken");
  if (questOf(key)!.automatic) return notice("cannotUse");
  return change(world, player, key, { ...recordOf(player, key), dropped: true });
}

export function talkAboutQuests(world: World, player: Player, role: string): void {
  countDeed(world, player, { kind: "talk", role });
  for (const [key, entry] of player.journal) {
    const quest = questOf(key)!;
    const step = quest.steps[entry.step];
    if (quest.giver !== role || step.kind !== "deliver" && step.kind !== "use") continue;
    const lacking = step.count - availableCount(player, { item: step.item, refine: 0 });
    if (lacking <= 0 || !isQuestItem(step.item) || !hasGiven(quest, entry.step, step.item)) {
      continue;
    }
    const refusal = change(world, player, key, recordOf(player, key), { [step.item]: lacking });
    if (refusal) world.outbox.tell(player.id, refusal);
  }
}

function change(
  world: World,
  player: Player,
  key: string,
  record: QuestRecord,
  gives: Counts = {},
): ServerMessage | undefined {
  if (isSettling(player, key)) return notice("busy");
  const changes = stacksOf(gives);
  const refusal = operationRefusal(world, player, changes);
  if (refusal) return notice(refusal);
  emitOperation(world, player, { reason: "quest", changes, quest: { key, record } });
}
