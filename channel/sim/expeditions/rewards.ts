/** What a finished expedition pays. The items, the tier and the scores are one operation. */

import type { Score } from "../../../platform/characters/records.ts";
import { expeditionReward, stacksOf, TIER_RECORD } from "../../../shared/rules/mod.ts";
import { emitOperation } from "../items/operations.ts";
import { gainExperience } from "../players/progress.ts";
import { latestRecord } from "../players/records.ts";
import { countDeed } from "../quests/journal.ts";
import type { World } from "../world.ts";
import { secondsOf } from "./report.ts";
import type { Expedition } from "./state.ts";

/** A reward is never refused: it may take a bag past its size. */
export function payCrew(world: World, expedition: Expedition): void {
  const { tier, daily, day, paid } = expedition;
  for (const player of world.players) {
    if (paid.has(player.characterId)) continue;
    paid.add(player.characterId);
    const before = latestRecord(player, TIER_RECORD);
    const isFirstDaily = daily && (before.day ?? -1) < day;
    const level = world.fighters.level[player.id];
    const { counts, experience } = expeditionReward(tier, level, isFirstDaily);
    gainExperience(player, experience * world.rates.xpRate);
    const record = {
      ...before,
      ...isFirstDaily && { day },
      done: before.done + 1,
      best: Math.max(tier, before.best ?? 0),
    };
    const scores: Score[] = [{ board: "tier", value: tier }, { board: "renown", value: 10 * tier }];
    if (daily) scores.push({ board: "daily", value: secondsOf(world, expedition), day });
    countDeed(world, player, { kind: "expedition", tier });
    emitOperation(world, player, {
      reason: "expedition",
      changes: stacksOf(counts),
      quest: { key: TIER_RECORD, record, experience: player.experience },
      scores,
    });
  }
}
