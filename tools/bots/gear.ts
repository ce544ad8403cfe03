/** What a bot should craft, refine, buy and sell, given its bag. */

import type { Game } from "../../client/net/mod.ts";
import {
  type Gear,
  gearOf,
  ITEMS,
  type Potion,
  type WeaponKind,
  ZONES,
} from "../../shared/content/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import {
  craftCost,
  gearStats,
  type Piece,
  refineOffer,
  samePiece,
  type Stack,
} from "../../shared/rules/mod.ts";

/** It refines only while that is certain. */
const SAFE_REFINE = 3;

export interface GearPlan {
  readonly order: ClientMessage;
  /** What it still lacks. */
  readonly missing: readonly Stack[];
}

function worth(piece: Piece | undefined): number {
  if (!piece) return 0;
  const { attack, defence, hp } = gearStats(piece);
  return attack + defence + hp;
}

function canUse(game: Game, weapon: WeaponKind, gear: Gear | undefined): gear is Gear {
  return gear !== undefined && gear.level <= game.progress.level &&
    (gear.weapon ?? weapon) === weapon;
}

/** Something in the bag that is better than what is worn. */
export function betterGear(game: Game, weapon: WeaponKind): Piece | undefined {
  return [...game.bag.values()].find((stack) => {
    const gear = gearOf(stack.item);
    if (!canUse(game, weapon, gear)) return false;
    const worn = game.equipment[gear.slot];
    return !canUse(game, weapon, worn && gearOf(worn.item)) || worth(stack) > worth(worn);
  });
}

/** Gear that it will never wear again. */
export function spareGear(game: Game): Stack | undefined {
  return [...game.bag.values()].find((stack) => {
    const gear = gearOf(stack.item);
    const worn = gear && game.equipment[gear.slot];
    return gear && gear.tier > 0 && !samePiece(worn, stack) && worth(stack) <= worth(worn);
  });
}

/** Plans for the best gear of this island that it could wear, and then for refining its weapon. */
export function gearPlans(game: Game, weapon: WeaponKind): GearPlan[] {
  const { ore } = ZONES[game.place!.zone].yields;
  const plan = (order: ClientMessage, cost: readonly Stack[]): GearPlan[] => {
    if (!cost.some(({ item }) => item === ore)) return [];
    const missing = cost.map((stack) => ({ ...stack, count: stack.count - game.countOf(stack) }));
    return [{ order, missing: missing.filter(({ count }) => count > 0) }];
  };
  const crafts = (["weapon", "armor", "helm"] as const).flatMap((slot) => {
    const best = ITEMS.map(({ key }) => gearOf(key)).findLast((gear) =>
      canUse(game, weapon, gear) && gear.slot === slot
    );
    const better = best && worth({ item: best.key, refine: 0 }) > worth(game.equipment[slot]);
    return better ? plan({ type: "craft", item: best.key }, craftCost(best.key) ?? []) : [];
  });
  const inHand = game.equipment.weapon;
  if (!inHand || inHand.refine >= SAFE_REFINE || gearOf(inHand.item)?.tier === 0) return crafts;
  return [
    ...crafts,
    ...plan({ type: "refine", ...inHand, acceptRisk: false }, refineOffer(inHand)!.cost),
  ];
}

/** The strongest health potion on sale that wouldn't be mostly wasted. */
export function potionToBuy(game: Game): Potion {
  const { wares } = ZONES[game.place!.zone];
  const potions = ITEMS.filter((item): item is Potion =>
    item.kind === "potion" && item.hp > 0 && wares.includes(item.key)
  );
  return potions.findLast(({ hp }) => hp < game.self!.maxHp * 0.8) ?? potions[0];
}
