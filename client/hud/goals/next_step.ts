/** The click that a player would make next to advance a goal. */

import type { Goal } from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import { fitsInBag, isForgedWeapon, stacksOf } from "../../../shared/rules/mod.ts";
import type { Spot, Terrain } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import { forgeWeapon, isWearableWeapon, refineSomething } from "./forging.ts";
import {
  challenge,
  gather,
  hunt,
  loot,
  MAKE_ROOM,
  type Situation,
  type Step,
  visit,
} from "./steps.ts";

/** Undefined only while the player is not in the world. */
export function nextStep(
  goal: Goal,
  game: Game,
  terrain: Terrain,
  unreachable: readonly Spot[] = [],
): Step | undefined {
  const { self } = game;
  if (!self) return undefined;
  const situation = { game, self, terrain, unreachable };
  const step = towards(goal, situation);
  // Drops are picked up on the way, though not in the middle of a fight.
  const fighting = step.verb === "attack" && game.target?.kind === EntityKind.Mob;
  const detour = fighting ? undefined : loot(situation);
  return detour ? { ...detour, note: step.note } : step;
}

function towards({ deed, count, reward }: Goal, situation: Situation): Step {
  const { bag, progress } = situation.game;
  const held = [...bag.values()];
  if (progress.goalProgress >= count && !fitsInBag(held, stacksOf(reward))) {
    return MAKE_ROOM;
  }
  switch (deed.kind) {
    case "talk":
      return visit(situation, deed.role);
    // The bag shows the new piece just before the goal is marked done. Gather nothing meanwhile.
    case "forge":
      return held.some(isForgedWeapon) ? visit(situation, "smith") : forgeWeapon(situation);
    case "refine":
      return held.some(({ refine }) => refine > 0)
        ? visit(situation, "smith")
        : refineSomething(situation);
    case "equip": {
      const isHeld = held.some((stack) => isWearableWeapon(situation, stack));
      return isHeld ? { verb: "bag" } : forgeWeapon(situation);
    }
    case "gather":
      return gather(situation, deed.resource);
    case "kill":
      return deed.mob ? challenge(situation, deed.mob) : hunt(situation);
    case "level":
      return hunt(situation);
  }
}
