import type { Resource, VillagerRole, ZoneKey } from "../terrain/types.ts";
import type { Counts } from "./items.ts";
import type { Text } from "./text.ts";
import type { Place } from "./zones.ts";

/** What a step of a quest asks for. */
export type Deed =
  | { readonly kind: "talk"; readonly role: VillagerRole }
  /** Any mob, unless one is named. */
  | { readonly kind: "kill"; readonly mob?: string }
  /** Defeat any elite, or open any chest. */
  | { readonly kind: "elite" | "chest" }
  /** Finish one of this tier or higher. */
  | { readonly kind: "expedition"; readonly tier: number }
  | { readonly kind: "gather"; readonly resource: Resource }
  | { readonly kind: "craft"; readonly item: string }
  | { readonly kind: "deliver"; readonly item: string; readonly role: VillagerRole }
  | { readonly kind: "reach"; readonly place: Place }
  /** A quest item or a potion. Anywhere, unless a place is named. */
  | { readonly kind: "use"; readonly item: string; readonly place?: Place }
  /** Hold, or wear, a weapon better than a training one. */
  | { readonly kind: "forge" | "equip" }
  /** Hold anything refined. */
  | { readonly kind: "refine" }
  /** The count is the level. */
  | { readonly kind: "level" };

export type QuestStep = Deed & {
  readonly count: number;
  /** By default, the island of its villager or mob, or else the quest's. */
  readonly zone?: ZoneKey;
  /** What the journal says. By default, words made from the deed. */
  readonly text?: Text;
  /** What is said when it is done. */
  readonly says?: Text;
  readonly gives?: Counts;
};

export const REPEATS = ["daily", "weekly", "always"] as const;

export interface Quest {
  readonly key: string;
  readonly title: Text;
  readonly giver: VillagerRole;
  /** By default the giver's island, or any for a giver who is on all. */
  readonly zone?: ZoneKey;
  /** What the giver says about it. */
  readonly offer: Text;
  /** It is offered from this level, once these quests are done. */
  readonly level: number;
  readonly after: readonly string[];
  /** It begins by itself, and can't be dropped. */
  readonly automatic?: boolean;
  /** Days begin at midnight UTC, and weeks on Monday. */
  readonly repeat?: typeof REPEATS[number];
  /** On taking it. */
  readonly gives?: Counts;
  readonly steps: readonly QuestStep[];
  readonly reward: Counts;
  readonly experience: number;
}
