/** Finishing a step. What it takes, what it gives and the quest's new record are one operation. */

import { ticksOf } from "../../../shared/constants.ts";
import { GOALS, type Quest, questOf, type QuestStep } from "../../../shared/content/mod.ts";
import {
  type ClientMessageOf,
  notice,
  type NoticeCode,
  type ServerMessage,
} from "../../../shared/protocol/mod.ts";
import { isForgedWeapon, stacksOf } from "../../../shared/rules/mod.ts";
import { isAlive } from "../entities/entities.ts";
import { isWorn } from "../items/equipment.ts";
import { availableCount, emitOperation, operationRefusal } from "../items/operations.ts";
import { isServedBy } from "../land/places.ts";
import type { Player } from "../players/player.ts";
import { gainExperience, isProgressDue } from "../players/progress.ts";
import type { World } from "../world.ts";
import { isSettling, isThere, recordOf, setProgress, stepName } from "./journal.ts";

/** How often a player is reminded that a reward waits for room in the bag. */
const REMINDER_TICKS = ticksOf(20);

export function advanceQuests(world: World): void {
  for (const player of world.players) {
    if (!isProgressDue(world, player)) continue;
    for (const [key, entry] of player.journal) {
      if (isSettling(player, key)) continue;
      const quest = questOf(key)!;
      const step = quest.steps[entry.step];
      const state = stateToward(world, player, quest, step);
      if (state !== undefined) setProgress(world, player, key, state);
      if (entry.progress < step.count) continue;
      const refusal = finishStep(world, player, quest);
      if (refusal && world.isTurnOf(player.id, REMINDER_TICKS)) {
        world.outbox.tell(player.id, notice(refusal));
      }
    }
  }
}

/** Some steps ask for a state and not for deeds, so that doing them early counts. */
function stateToward(
  world: World,
  player: Player,
  quest: Quest,
  step: QuestStep,
): number | undefined {
  switch (step.kind) {
    case "level":
      return world.fighters.level[player.id];
    case "forge":
      return Number(player.held.values().some(isForgedWeapon));
    case "equip":
      return Number(isForgedWeapon(player.equipment.weapon));
    case "refine":
      return Number(player.held.values().some((stack) => stack.refine > 0));
    case "reach":
      return isAlive(world, player.id) && isThere(world, player, quest, step) ? 1 : undefined;
    case "deliver":
      // Progress that was saved for another step must not deliver by itself.
      return 0;
  }
}

export function handIn(
  world: World,
  player: Player,
  { quest: key }: ClientMessageOf<"handIn">,
): ServerMessage | void {
  const quest = questOf(key);
  const step = quest?.steps[player.journal.get(key)?.step ?? -1];
  if (!quest || step?.kind !== "deliver") return notice("notTaken");
  if (isSettling(player, key)) return notice("busy");
  if (!isThere(world, player, quest, step) || !isServedBy(world, player.id, step.role)) {
    return notice("tooFar");
  }
  const piece = { item: step.item, refine: 0 };
  if (isWorn(player, piece) && availableCount(player, piece) === step.count) return notice("worn");
  const refusal = finishStep(world, player, quest, { [step.item]: -step.count });
  if (refusal) return notice(refusal);
}

export function useQuestItem(world: World, player: Player, item: string): ServerMessage | void {
  let refusal: NoticeCode | undefined = "cannotUse";
  for (const [key, entry] of player.journal) {
    const quest = questOf(key)!;
    const step = quest.steps[entry.step];
    if (step.kind !== "use" || step.item !== item) continue;
    if (isSettling(player, key)) return notice("busy");
    if (!isThere(world, player, quest, step)) refusal = "wrongPlace";
    else if (!(refusal = finishStep(world, player, quest, { [item]: -1 }))) return;
  }
  return notice(refusal);
}

function finishStep(
  world: World,
  player: Player,
  quest: Quest,
  spent: Record<string, number> = {},
): NoticeCode | undefined {
  const { key, steps } = quest;
  const entry = player.journal.get(key)!;
  const isLast = entry.step === steps.length - 1;
  const changes = [spent, steps[entry.step].gives ?? {}, isLast ? quest.reward : {}]
    .flatMap(stacksOf);
  const refusal = operationRefusal(world, player, changes);
  if (refusal) return refusal;

  const { done, day } = recordOf(player, key);
  const record = isLast
    ? { done: done + 1, day: world.day }
    : { done, ...day !== undefined && { day }, step: stepName(quest, entry.step + 1) };
  // At once, like the progress below, so that no later save carries the old value.
  const earned = isLast ? quest.experience * world.rates.xpRate : 0;
  gainExperience(player, earned);
  entry.progress = 0;
  const isGoal = isLast && key === GOALS[player.goal]?.key;
  emitOperation(world, player, {
    reason: isGoal ? "goal" : "quest",
    changes,
    quest: { key, record, ...earned > 0 && { experience: player.experience } },
    ...isGoal && { goal: player.goal + 1 },
  }, { outcome: { type: "stepDone", quest: key, step: entry.step } });
}
