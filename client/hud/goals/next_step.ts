/** The click that a player would make next to advance a goal. */

import { gearOf, type Goal, RECIPES, ZONE_KEYS, ZONES } from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import {
  craftCost,
  fitsInBag,
  isForgedWeapon,
  type Piece,
  refineOffer,
  type Stack,
  stacksOf,
} from "../../../shared/rules/mod.ts";
import type { Resource, Spot, Terrain, ZoneKey } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import {
  fightBoss,
  gather,
  hunt,
  loot,
  MAKE_ROOM,
  sail,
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
      return deed.mob ? fightBoss(situation, deed.mob) : hunt(situation);
    case "level":
      return hunt(situation);
  }
}

// The goals of the forge: get the missing materials, then go to the smith.

/** Effort is counted in items to gather. */
const EFFORT_OF_A_COIN = 0.2;
const EFFORT_OF_SAILING = 1000;

/** Something that the smith could make, and all that it would use up. */
interface Job {
  readonly piece: Piece;
  readonly spent: readonly Stack[];
}

const SOURCES: ReadonlyMap<string, { zone: ZoneKey; resource: Resource }> = new Map(
  ZONE_KEYS.flatMap((zone) =>
    (Object.entries(ZONES[zone].yields) as [Resource, string][])
      .map(([resource, item]) => [item, { zone, resource }])
  ),
);

function isWearableWeapon({ self }: Situation, piece: Piece): boolean {
  return isForgedWeapon(piece) && gearOf(piece.item)!.level <= self.level;
}

function forgeWeapon(situation: Situation): Step {
  const jobs = [...RECIPES.keys()].map((item) => ({ item, refine: 0 }))
    .filter((piece) => isWearableWeapon(situation, piece))
    .map((piece) => ({ piece, spent: craftCost(piece.item)! }));
  const job = easiest(situation, jobs);
  return nextPreparation(situation, job) ??
    { ...visit(situation, "smith"), note: { kind: "canForge", piece: job.piece } };
}

/** The weapon in hand if there is one, as that is what the forge's window offers first. */
function refineSomething(situation: Situation): Step {
  const { equipment: { weapon }, bag } = situation.game;
  const jobs = (weapon ? [weapon] : [...bag.values()]).flatMap(({ item, refine }) => {
    const offer = refineOffer({ item, refine });
    if (!offer) return [];
    return {
      piece: { item, refine: refine + 1 },
      spent: [...offer.cost, { item, refine, count: 1 }],
    };
  });
  if (jobs.length === 0) return forgeWeapon(situation);
  return nextPreparation(situation, easiest(situation, jobs)) ?? visit(situation, "smith");
}

function missingFor({ game }: Situation, { spent }: Job): Stack[] {
  return spent.map((stack) => ({ ...stack, count: stack.count - game.countOf(stack) }))
    .filter(({ count }) => count > 0);
}

function easiest(situation: Situation, jobs: readonly Job[]): Job {
  const effortOf = (job: Job): number =>
    missingFor(situation, job).reduce((sum, { item, count }) => {
      const source = SOURCES.get(item);
      if (!source) return sum + count * EFFORT_OF_A_COIN;
      return sum + count + (source.zone === situation.terrain.zone ? 0 : EFFORT_OF_SAILING);
    }, 0);
  return jobs.reduce((best, job) => effortOf(job) < effortOf(best) ? job : best);
}

/** Undefined once the smith can do the job. A material that no node yields is hunted for. */
function nextPreparation(situation: Situation, job: Job): Step | undefined {
  const { game, terrain } = situation;
  const [missing] = missingFor(situation, job);
  if (!missing) {
    const spending = job.spent.map((stack) => ({ ...stack, count: -stack.count }));
    const fits = fitsInBag(game.bag.values(), [...spending, { ...job.piece, count: 1 }]);
    return fits ? undefined : MAKE_ROOM;
  }
  const source = SOURCES.get(missing.item);
  if (source && source.zone !== terrain.zone) return sail(situation, source.zone);
  const step = source ? gather(situation, source.resource) : hunt(situation);
  return { ...step, note: step.note ?? { kind: "lacks", piece: job.piece, missing } };
}
