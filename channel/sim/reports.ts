import { isAwaiting } from "./items/operations.ts";
import type { World } from "./world.ts";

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
