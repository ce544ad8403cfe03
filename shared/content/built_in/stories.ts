/** Shorthands for the villagers and quests of the three islands. */

import { levelSpan } from "../../rules/levels.ts";
import { COIN } from "../items.ts";
import type { Patch } from "../packs.ts";
import type { QuestStep } from "../quests.ts";
import type { Text } from "../text.ts";
import type { Place } from "../zones.ts";
import { CREATURES } from "./creatures.ts";

const COINS_PER_LEVEL = 12;

/** Open ground at each kind of place, clear of its chest. One who stands there faces south. */
export const BY_THE_FIRE = [-1.75, -1.25] as const;
export const IN_THE_RUIN = [-1.25, -1.75] as const;
export const BY_THE_BEACON = [-2.75, -1.25] as const;

/** Puts quests on an island, and adds to each reward the experience and coins of its level. */
export function questsOn(
  zone: string,
  quests: readonly (Patch<"quests"> & { level: number })[],
): Patch<"quests">[] {
  return quests.map((quest) => ({
    ...quest,
    zone,
    reward: { [COIN]: COINS_PER_LEVEL * quest.level, ...quest.reward },
    experience: 10 * Math.round(levelSpan(quest.level) / 30),
  }));
}

export function questItem(key: string, name: Text, color: number): Patch<"items"> {
  return { key, name, kind: "quest", color };
}

/** A patch replaces a mob's loot whole, so this one repeats what the creature had. */
export function alsoDrops(key: string, item: string, chance: number): Patch<"mobs"> {
  const { loot } = CREATURES.mobs!.find((mob) => mob.key === key)!;
  return { key, loot: [...loot!, { item, chance }] };
}

export function talk(role: string, says: Text): QuestStep {
  return { kind: "talk", role, count: 1, says };
}

export function deliver(item: string, count: number, role: string, says: Text): QuestStep {
  return { kind: "deliver", item, count, role, says };
}

export function reach(place: Place, says?: Text): QuestStep {
  return { kind: "reach", place, count: 1, says };
}

export function use(item: string, place: Place, says: Text): QuestStep {
  return { kind: "use", item, place, count: 1, says };
}

export function kill(mob: string, count = 1): QuestStep {
  return { kind: "kill", mob, count };
}
