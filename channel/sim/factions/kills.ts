/** What defeating a player of the other faction earns. */

import { MAX_RIVALS } from "../../../platform/characters/records.ts";
import { killExperience } from "../../../shared/rules/mod.ts";
import { emitOperation, operationRefusal } from "../items/operations.ts";
import type { Player } from "../players/player.ts";
import { gainExperience } from "../players/progress.ts";
import { latestRecord } from "../players/records.ts";
import type { World } from "../world.ts";

const RECORD = "rivals.today";
/** For the first defeats of one rival in a day. Any more earn nothing, so friends can't farm them. */
const POINTS = [10, 5, 2];
/** A rival more than this many levels below earns nothing. */
const MAX_LEVEL_LEAD = 5;

export function rewardFactionKill(world: World, killer: Player, victim: Player): void {
  const { day, fighters: { level } } = world;
  const before = latestRecord(killer, RECORD);
  const rivals = before.day === day ? before.rivals ?? [] : [];
  const isFair = level[killer.id] <= level[victim.id] + MAX_LEVEL_LEAD &&
    rivals.length < MAX_RIVALS;
  const points = isFair && POINTS[rivals.filter((id) => id === victim.characterId).length] || 0;
  const outcome = { type: "feat", kind: "kill", key: victim.name, number: points } as const;
  if (points === 0) return world.outbox.tell(killer.id, outcome);
  if (operationRefusal(world, killer, [])) return;
  const worth = killExperience(level[victim.id], points / 5, level[killer.id]);
  gainExperience(killer, worth * world.rates.xpRate);
  const record = { done: before.done + 1, day, rivals: [...rivals, victim.characterId] };
  emitOperation(world, killer, {
    reason: "faction_kill",
    changes: [],
    quest: { key: RECORD, record, experience: killer.experience },
    scores: [{ board: "kills", value: points }, { board: "renown", value: points }],
  }, { outcome });
}
