/** What follows from a quest's data. */

import { mobNumber, MOBS, type Quest, type QuestStep, VILLAGERS } from "../content/mod.ts";
import type { ZoneKey } from "../terrain/types.ts";

/** How many a player may have taken at once. Those that begin by themselves may exceed it. */
export const MAX_QUESTS = 20;

/** Where its giver offers it. Undefined for any island. */
export function zoneOfQuest(quest: Quest): ZoneKey | undefined {
  return quest.zone ?? VILLAGERS[quest.giver].zone;
}

/** Where a step must be done. Undefined for any island. */
export function zoneOfStep(quest: Quest, step: QuestStep): ZoneKey | undefined {
  if (step.zone) return step.zone;
  switch (step.kind) {
    case "talk":
    case "deliver":
      return VILLAGERS[step.role].zone ?? zoneOfQuest(quest);
    case "kill":
      return step.mob ? MOBS[mobNumber(step.mob)].zone : zoneOfQuest(quest);
    case "gather":
    case "reach":
      return zoneOfQuest(quest);
    case "use":
      return step.place && zoneOfQuest(quest);
  }
}

export function isDoneOn(zone: ZoneKey, quest: Quest, step: QuestStep): boolean {
  return (zoneOfStep(quest, step) ?? zone) === zone;
}

/** How many of an item a quest still has to use up, from this step on. */
export function neededOf({ steps }: Quest, from: number, item: string): number {
  const spends = (step: QuestStep): boolean =>
    (step.kind === "deliver" || step.kind === "use") && step.item === item;
  return steps.slice(from).filter(spends).reduce((sum, { count }) => sum + count, 0);
}

/** Whether a quest has handed out this item before this step. */
export function hasGiven(quest: Quest, before: number, item: string): boolean {
  return [quest, ...quest.steps.slice(0, before)].some(({ gives }) => gives?.[item]);
}
