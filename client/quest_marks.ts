/** What a villager has for the player: the marks over heads and on maps, and what they talk of. */

import type { Quest } from "../shared/content/mod.ts";
import { isDoneOn, zoneOfQuest } from "../shared/rules/mod.ts";
import type { VillagerRole } from "../shared/terrain/types.ts";
import type { TakenQuest } from "./net/journal.ts";
import type { Game } from "./net/mod.ts";

/** `!` offers a quest, or is wanted for a goal. `?` waits for a step of one. */
export type QuestMark = "!" | "?" | "";

export function offersOf({ journal, place }: Game, role: VillagerRole): Quest[] {
  return journal.offered.filter((quest) =>
    quest.giver === role && (zoneOfQuest(quest) ?? place?.zone) === place?.zone
  );
}

/** The quests whose step is to talk or deliver to this villager, here. */
export function errandsTo({ journal, place }: Game, role: VillagerRole): TakenQuest[] {
  return journal.taken.filter(({ quest, step }) =>
    "role" in step && step.role === role && place && isDoneOn(place.zone, quest, step)
  );
}

export function canHandIn(game: Game, { step }: TakenQuest): boolean {
  return step.kind === "deliver" && game.spareOf({ item: step.item, refine: 0 }) >= step.count;
}

export function markOf(game: Game, role: VillagerRole): QuestMark {
  // An islet's ferryman only takes players home.
  if (game.place?.islet) return "";
  const due = errandsTo(game, role).find((it) => it.step.kind === "talk" || canHandIn(game, it));
  if (due) return due.quest.automatic ? "!" : "?";
  const forges = role === "smith" &&
    game.journal.taken.some(({ step }) => step.kind === "forge" || step.kind === "refine");
  return forges || offersOf(game, role).length > 0 ? "!" : "";
}
