/** Experience, levels and the chain of goals. A level or a goal is the player's once it commits. */

import { ticksOf } from "../../../shared/constants.ts";
import { type Deed, type Goal, GOALS } from "../../../shared/content/mod.ts";
import { notice } from "../../../shared/protocol/mod.ts";
import {
  isForgedWeapon,
  levelAt,
  levelStart,
  MAX_LEVEL,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import { emitOperation, isAwaiting, operationRefusal } from "../items/operations.ts";
import type { World } from "../world.ts";
import type { Player } from "./player.ts";

const MAX_EXPERIENCE = levelStart(MAX_LEVEL);
const PERIOD_TICKS = ticksOf(0.2);
/** How often a player is reminded that a reward waits for room in the bag. */
const REMINDER_TICKS = PERIOD_TICKS * 100;

export function gainExperience(player: Player, amount: number): void {
  player.experience = Math.min(MAX_EXPERIENCE, player.experience + Math.ceil(amount));
}

/** Counts something done, if it is what the player's goal asks for. */
export function countDeed(player: Player, done: Deed): void {
  const goal: Goal | undefined = GOALS[player.goal];
  if (!goal || isAwaiting(player, "goal")) return;
  const asked = Object.entries(goal.deed) as [keyof Deed, string][];
  if (asked.every(([field, value]) => done[field] === value)) {
    player.goalProgress = Math.min(goal.count, player.goalProgress + 1);
  }
}

export function advanceProgress(world: World): void {
  for (const player of world.players) {
    if (!world.isTurnOf(player.id, PERIOD_TICKS) || world.congested) continue;
    if (isAwaiting(player, "set_level")) continue;
    claimLevel(world, player);
    claimGoal(world, player);
  }
}

function claimLevel(world: World, player: Player): void {
  const { experience } = player;
  const level = levelAt(experience);
  if (level <= world.fighters.level[player.id] || isAwaiting(player, "level")) return;
  emitOperation(world, player, { reason: "level", changes: [], level: { level, experience } });
}

function claimGoal(world: World, player: Player): void {
  const goal: Goal | undefined = GOALS[player.goal];
  if (!goal || isAwaiting(player, "goal")) return;
  player.goalProgress = Math.min(goal.count, progressToward(world, player, goal.deed));
  if (player.goalProgress < goal.count) return;
  const changes = stacksOf(goal.reward);
  const refusal = operationRefusal(world, player, changes);
  if (refusal) {
    if (world.isTurnOf(player.id, REMINDER_TICKS)) world.outbox.tell(player.id, notice(refusal));
    return;
  }
  // Cleared now, so that no later save can carry it over to the next goal.
  player.goalProgress = 0;
  const outcome = notice("goalDone", { number: player.goal });
  emitOperation(world, player, { reason: "goal", changes, goal: player.goal + 1 }, { outcome });
}

/** Some goals ask for a state and not for deeds, so that doing them early counts. */
function progressToward(world: World, player: Player, deed: Deed): number {
  switch (deed.kind) {
    case "level":
      return world.fighters.level[player.id];
    case "forge":
      return Number(player.held.values().some(isForgedWeapon));
    case "equip":
      return Number(isForgedWeapon(player.equipment.weapon));
    case "refine":
      return Number(player.held.values().some((stack) => stack.refine > 0));
    default:
      return player.goalProgress;
  }
}

/** Tells each player, and nobody else, what changed of its own mana, target and progress. */
export function reportChanges(world: World): void {
  const { fighters, outbox } = world;
  for (const player of world.players) {
    const { id, reported, experience, goal, goalProgress } = player;

    const mana = Math.floor(player.mana);
    if (mana !== reported.mana) outbox.tell(id, { type: "mana", mana });
    reported.mana = mana;

    const target = fighters.target[id];
    if (target !== reported.target) outbox.tell(id, { type: "targeted", id: target });
    reported.target = target;

    const level = fighters.level[id];
    // One number from the four, to compare without allocating.
    const progress = ((experience * 256 + level) * 256 + goal) * 65_536 + goalProgress;
    if (progress === reported.progress) continue;
    if (isAwaiting(player, "goal") || isAwaiting(player, "set_level")) continue;
    outbox.tell(id, { type: "progress", level, experience, goal, goalProgress });
    reported.progress = progress;
  }
}
