/** The order of the bag, and which of its items the action bar's buttons use. */

import {
  gearOf,
  itemOf,
  ITEMS,
  type Potion,
  WEAPON_KINDS,
  type WeaponKind,
} from "../../../shared/content/mod.ts";
import { gearStats, maxMana, type Stack } from "../../../shared/rules/mod.ts";
import type { Game } from "../../net/mod.ts";

/** The latest item of the catalogue first, and then the most refined. */
export function sortedBag({ bag }: Game): Stack[] {
  const place = ({ item }: Stack): number => ITEMS.indexOf(itemOf(item)!);
  return [...bag.values()].sort((a, b) => place(b) - place(a) || b.refine - a.refine);
}

/** How much health or mana the player lacks. */
export function missingOf({ self, progress, mana }: Game, what: "hp" | "mana"): number {
  if (what === "mana") return maxMana(progress.level) - mana;
  return self ? self.maxHp - self.hp : 0;
}

/** The weakest potion that restores what is missing, or else the strongest; and how many in all. */
export function choosePotion(
  bag: Iterable<Stack>,
  restores: "hp" | "mana",
  missing: number,
): { potion?: Potion; count: number } {
  const potions: Potion[] = [];
  let count = 0;
  for (const stack of bag) {
    const item = itemOf(stack.item);
    if (item?.kind !== "potion" || item[restores] === 0) continue;
    potions.push(item);
    count += stack.count;
  }
  potions.sort((a, b) => a[restores] - b[restores]);
  return { potion: potions.find((potion) => potion[restores] >= missing) ?? potions.at(-1), count };
}

/** The best usable weapon of the next kind that the bag has one of. */
export function nextWeapon(
  bag: readonly Stack[],
  held: WeaponKind,
  level: number,
): Stack | undefined {
  const usable = bag.filter(({ item }) => (gearOf(item)?.level ?? Infinity) <= level)
    .sort((a, b) => gearStats(b).attack - gearStats(a).attack);
  for (let step = 1; step <= WEAPON_KINDS.length; step++) {
    const kind = WEAPON_KINDS[(WEAPON_KINDS.indexOf(held) + step) % WEAPON_KINDS.length];
    const best = usable.find(({ item }) => gearOf(item)?.weapon === kind);
    if (best) return best;
  }
}
