/** Experience and levels. A level is the player's once it commits. */

import { ticksOf } from "../../../shared/constants.ts";
import { levelAt } from "../../../shared/rules/mod.ts";
import { emitOperation, isAwaiting } from "../items/operations.ts";
import { goalProgressOf } from "../quests/journal.ts";
import type { World } from "../world.ts";
import type { Player } from "./player.ts";

/** It goes on growing at the highest level, and so goes on ranking players. */
const MAX_EXPERIENCE = 2_000_000_000;
const PERIOD_TICKS = ticksOf(0.2);

export function gainExperience(player: Player, amount: number): void {
  player.experience = Math.min(MAX_EXPERIENCE, player.experience + Math.ceil(amount));
}

/** Whether this tick looks for the levels and the steps of quests that a player has earned. */
export function isProgressDue(world: World, player: Player): boolean {
  return world.isTurnOf(player.id, PERIOD_TICKS) && !world.congested &&
    !isAwaiting(player, "set_level");
}

export function claimLevels(world: World): void {
  for (const player of world.players) {
    if (!isProgressDue(world, player)) continue;
    const { experience } = player;
    const level = levelAt(experience);
    if (level <= world.fighters.level[player.id] || isAwaiting(player, "level")) continue;
    emitOperation(world, player, { reason: "level", changes: [], level: { level, experience } });
  }
}

/** Tells each player, and nobody else, what changed of its own mana, target and progress. */
export function reportChanges(world: World): void {
  const { fighters, outbox } = world;
  for (const player of world.players) {
    const { id, reported, experience, goal } = player;

    const mana = Math.floor(player.mana);
    if (mana !== reported.mana) outbox.tell(id, { type: "mana", mana });
    reported.mana = mana;

    const target = fighters.target[id];
    if (target !== reported.target) outbox.tell(id, { type: "targeted", id: target });
    reported.target = target;

    const level = fighters.level[id];
    const goalProgress = goalProgressOf(player);
    // One number from the three, to compare without allocating.
    const progress = (level * 256 + goal) * 65_536 + goalProgress;
    if (progress === reported.progress && experience === reported.experience) continue;
    if (
      player.pending.some(({ operation }) => operation.quest || operation.reason === "set_level")
    ) {
      continue;
    }
    outbox.tell(id, { type: "progress", level, experience, goal, goalProgress });
    reported.progress = progress;
    reported.experience = experience;
  }
}
