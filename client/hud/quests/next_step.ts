/** The click that a player would make next to advance a quest. */

import {
  COIN,
  gearOf,
  mobNumber,
  MOBS,
  type Quest,
  RECIPES,
  SEA_GLASS,
  ZONE_KEYS,
  ZONES,
} from "../../../shared/content/mod.ts";
import { EntityKind } from "../../../shared/entity.ts";
import {
  areaOf,
  craftCost,
  fitsInBag,
  hasGiven,
  isForgedWeapon,
  isInside,
  isQuestItem,
  MAX_LEVEL,
  type Piece,
  refineOffer,
  type Stack,
  stacksOf,
  zoneOfQuest,
  zoneOfStep,
} from "../../../shared/rules/mod.ts";
import type { Resource, Spot, Terrain, ZoneKey } from "../../../shared/terrain/types.ts";
import type { Game } from "../../net/mod.ts";
import {
  explore,
  fight,
  fightElite,
  gather,
  hunt,
  isOnIslands,
  loot,
  MAKE_ROOM,
  openChest,
  sail,
  setOut,
  type Situation,
  type Step,
  visit,
  visitShop,
  walkTo,
} from "./steps.ts";

/** On an islet, it is the next step of the expedition. */
export function nextStep(
  quest: Quest | undefined,
  game: Game,
  terrain: Terrain,
  unreachable: readonly Spot[] = [],
): Step | undefined {
  const { self } = game;
  if (!self) return undefined;
  const situation = { game, self, terrain, unreachable };
  if (terrain.islet) return explore(situation);
  if (!quest) return undefined;
  const step = towards(quest, situation);
  // Drops are picked up on the way, though not in the middle of a fight.
  const fighting = step.verb === "attack" && game.target?.kind === EntityKind.Mob;
  const detour = fighting ? undefined : loot(situation);
  return detour ? { ...detour, note: step.note } : step;
}

function towards(quest: Quest, situation: Situation): Step {
  const { game, self, terrain } = situation;
  /** On that island, the step. On another, the ferry. */
  const on = (zone: ZoneKey | undefined, step: () => Step): Step =>
    zone && zone !== terrain.zone ? sail(situation, zone) : step();
  const toGiver = (): Step => on(zoneOfQuest(quest), () => visit(situation, quest.giver));
  const taken = game.journal.taken.find((it) => it.quest === quest);
  if (!taken) return toGiver();

  const { step: deed, place, progress } = taken;
  const there = (step: () => Step): Step => on(zoneOfStep(quest, deed), step);
  const held = [...game.bag.values()];
  const gains = [deed.gives ?? {}, place === quest.steps.length - 1 ? quest.reward : {}];
  if (progress >= deed.count && !fitsInBag(held, gains.flatMap(stacksOf))) return MAKE_ROOM;
  if (deed.kind === "deliver" || deed.kind === "use") {
    const { item, count } = deed;
    if (game.spareOf({ item, refine: 0 }) < count) {
      if (!isQuestItem(item) || !hasGiven(quest, place, item)) return obtain(situation, item);
      return { ...toGiver(), note: { kind: "lost" } };
    }
  }
  switch (deed.kind) {
    case "talk":
    case "deliver":
      return there(() => visit(situation, deed.role));
    case "reach":
      return there(() => walkTo(areaOf(terrain, deed.place)));
    case "use":
      return there(() => {
        const area = deed.place && areaOf(terrain, deed.place);
        const isThere = !area ||
          isInside({ ...area, radiusTiles: area.radiusTiles - 1 }, self.x, self.z);
        return isThere ? { verb: "use", item: deed.item } : walkTo(area);
      });
    case "craft":
      return craft(situation, jobFor(deed.item));
    // The bag shows the new piece just before the goal is marked done. Gather nothing meanwhile.
    case "forge":
      return held.some(isForgedWeapon) ? visitShop(situation, "smith") : forgeWeapon(situation);
    case "refine":
      return held.some(({ refine }) => refine > 0)
        ? visitShop(situation, "smith")
        : refineSomething(situation);
    case "equip": {
      const isHeld = held.some((stack) => isWearableWeapon(situation, stack));
      return isHeld ? { verb: "bag" } : forgeWeapon(situation);
    }
    case "gather":
      return there(() => gather(situation, deed.resource));
    case "kill":
      return there(() =>
        deed.mob ? fight(situation, [MOBS[mobNumber(deed.mob)]]) : hunt(situation)
      );
    case "level":
      return hunt(situation);
    case "elite":
      return there(() => fightElite(situation));
    case "chest":
      return there(() => openChest(situation));
    case "expedition":
      return setOut(situation);
  }
}

// Getting an item, and at the forge what it is made of first.

/** Effort is counted in items to gather. */
const EFFORT_OF_A_COIN = 0.2;
const EFFORT_OF_LOOT = 20;
const EFFORT_OF_SAILING = 1000;

/** Something that the smith could make, and all that it would use up. */
interface Job {
  readonly piece: Piece;
  readonly spent: readonly Stack[];
}

/** Where an item is gathered: on this island if it can be. */
function nodeOf(
  { terrain }: Situation,
  item: string,
): { zone: ZoneKey; resource: Resource } | undefined {
  for (const zone of [terrain.zone, ...ZONE_KEYS]) {
    const found = Object.entries(ZONES[zone].yields).find(([, yielded]) => yielded === item);
    if (found) return { zone, resource: found[0] as Resource };
  }
}

/** `depth` ends a circle of recipes. Coins, and whatever has no known source, are hunted for. */
function obtain(situation: Situation, item: string, depth = 0): Step {
  if (item === SEA_GLASS || item === COIN && situation.self.level === MAX_LEVEL) {
    return setOut(situation);
  }
  const node = nodeOf(situation, item);
  if (node) {
    const isHere = node.zone === situation.terrain.zone;
    return isHere ? gather(situation, node.resource) : sail(situation, node.zone);
  }
  if (ZONES[situation.terrain.zone].wares.includes(item)) {
    return {
      ...visitShop(situation, "merchant"),
      note: { kind: "buy", piece: { item, refine: 0 } },
    };
  }
  if (RECIPES.has(item) && depth < 4) return craft(situation, jobFor(item), depth + 1);
  const droppers = MOBS.filter((mob) =>
    isOnIslands(mob) && mob.loot.some((it) => it.item === item)
  );
  return droppers.length > 0 ? fight(situation, droppers) : hunt(situation);
}

function jobFor(item: string): Job {
  return { piece: { item, refine: 0 }, spent: craftCost(item)! };
}

function craft(situation: Situation, job: Job, depth = 0): Step {
  return nextPreparation(situation, job, depth) ??
    { ...visitShop(situation, "smith"), note: { kind: "canForge", piece: job.piece } };
}

function isWearableWeapon({ self }: Situation, piece: Piece): boolean {
  return isForgedWeapon(piece) && gearOf(piece.item)!.level <= self.level;
}

function forgeWeapon(situation: Situation): Step {
  const jobs = [...RECIPES.keys()].map(jobFor).filter(({ piece }) =>
    isWearableWeapon(situation, piece)
  );
  return jobs.length > 0 ? craft(situation, easiest(situation, jobs)) : hunt(situation);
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
  return nextPreparation(situation, easiest(situation, jobs)) ?? visitShop(situation, "smith");
}

function missingFor({ game }: Situation, { spent }: Job): Stack[] {
  return spent.map((stack) => ({ ...stack, count: stack.count - game.countOf(stack) }))
    .filter(({ count }) => count > 0);
}

function easiest(situation: Situation, jobs: readonly Job[]): Job {
  const effortOf = (job: Job): number =>
    missingFor(situation, job).reduce((sum, { item, count }) => {
      const source = nodeOf(situation, item);
      if (!source) return sum + count * (item === COIN ? EFFORT_OF_A_COIN : EFFORT_OF_LOOT);
      return sum + count + (source.zone === situation.terrain.zone ? 0 : EFFORT_OF_SAILING);
    }, 0);
  return jobs.reduce((best, job) => effortOf(job) < effortOf(best) ? job : best);
}

/** Undefined once the smith can do the job. */
function nextPreparation(situation: Situation, job: Job, depth = 0): Step | undefined {
  const { game } = situation;
  const [missing] = missingFor(situation, job);
  if (!missing) {
    const spending = job.spent.map((stack) => ({ ...stack, count: -stack.count }));
    const fits = fitsInBag(game.bag.values(), [...spending, { ...job.piece, count: 1 }]);
    return fits ? undefined : MAKE_ROOM;
  }
  const step = obtain(situation, missing.item, depth);
  return { ...step, note: step.note ?? { kind: "lacks", piece: job.piece, missing } };
}
