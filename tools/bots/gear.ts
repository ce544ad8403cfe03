/** What a bot should craft, refine, buy and sell, given its bag. */

import type { Game } from "../../client/net/mod.ts";
import {
  COIN,
  type Gear,
  gearOf,
  itemOf,
  ITEMS,
  type Potion,
  SEA_GLASS,
  SLOTS,
  type WeaponKind,
  ZONES,
} from "../../shared/content/mod.ts";
import type { ClientMessage } from "../../shared/protocol/mod.ts";
import {
  BAG_SLOTS,
  craftCost,
  gearStats,
  type Piece,
  refineOffer,
  samePiece,
  type Stack,
  weaponKindOf,
} from "../../shared/rules/mod.ts";

/** It refines only while that is certain, unless it is keen and has more coins than this. */
const SAFE_REFINE = 3;
const SPARE_COINS = 15_000;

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

function baseWorth(piece: Piece | undefined): number {
  return worth(piece && { ...piece, refine: 0 });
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
    if (!canUse(game, weapon, worn && gearOf(worn.item))) return true;
    // A better kind wins, since it can be refined too.
    return (baseWorth(stack) - baseWorth(worn) || stack.refine - worn!.refine) > 0;
  });
}

/** Gear that it will never wear again. */
export function spareGear(game: Game): Stack | undefined {
  return [...game.bag.values()].find((stack) => {
    const gear = gearOf(stack.item);
    const worn = gear && game.equipment[gear.slot];
    const isOutgrown =
      (gear?.weapon ?? weaponKindOf(game.equipment)) !== weaponKindOf(game.equipment) ||
      baseWorth(stack) <= baseWorth(worn);
    return gear && gear.tier > 0 && !samePiece(worn, stack) && isOutgrown;
  });
}

/** When its bag is nearly full, the cheapest of its materials and potions. */
export function outgrownMaterial(game: Game): Stack | undefined {
  if (game.bag.size < BAG_SLOTS - 6) return undefined;
  const priceOf = ({ item }: Stack): number => itemOf(item)!.price;
  return [...game.bag.values()]
    .filter(({ item }) =>
      !["gear", "coin", "quest"].includes(itemOf(item)!.kind) && item !== SEA_GLASS
    )
    .sort((a, b) => priceOf(a) - priceOf(b))[0];
}

/** Plans for the best gear of this island that it could wear, and then for refining what it wears. */
export function gearPlans(game: Game, weapon: WeaponKind, isKeen = false): GearPlan[] {
  const { ore } = ZONES[game.place!.zone].yields;
  const plan = (order: ClientMessage, cost: readonly Stack[]): GearPlan[] => {
    if (!cost.some(({ item }) => item === ore)) return [];
    const missing = cost.map((stack) => ({ ...stack, count: stack.count - game.countOf(stack) }));
    return [{ order, missing: missing.filter(({ count }) => count > 0) }];
  };
  const crafts = SLOTS.flatMap((slot) => {
    const best = ITEMS.map(({ key }) => gearOf(key)).findLast((gear) =>
      canUse(game, weapon, gear) && gear.slot === slot &&
      craftCost(gear.key)?.every((it) => it.item !== SEA_GLASS || game.affords([it]))
    );
    const worn = game.equipment[slot];
    const better = best && worth({ item: best.key, refine: 0 }) > baseWorth(worn);
    return better && !game.bag.has(best.key)
      ? plan({ type: "craft", item: best.key }, craftCost(best.key)!)
      : [];
  });
  const isRich = isKeen && game.countOf({ item: COIN, refine: 0 }) > SPARE_COINS;
  const worn = isRich ? Object.values(game.equipment) : [game.equipment.weapon ?? []].flat();
  const [piece] = worn.filter((piece) => {
    const offer = refineOffer(piece);
    if (!offer || gearOf(piece.item)!.tier === 0) return false;
    // It risks only what it can make again.
    return isRich
      ? offer.destroyPercent === 0 || craftCost(piece.item)
      : piece.refine < SAFE_REFINE;
  }).sort((a, b) => a.refine - b.refine);
  if (!piece) return crafts;
  return [
    ...crafts,
    ...plan({ type: "refine", ...piece, acceptRisk: isRich }, refineOffer(piece)!.cost),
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
