import {
  type Gear,
  ITEMS,
  RECIPES,
  SEA_GLASS,
  type WeaponKind,
  ZONES,
} from "../../shared/content/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";
import type { Sketch } from "../rig/mod.ts";

const POTIONS = 30;

/** A player of an island's top level, in the best gear that its smith makes. */
export function veteran(zone: ZoneKey, weapon: WeaponKind, refine = 0): Sketch {
  const { levels: [, level], yields, wares } = ZONES[zone];
  const gear = ITEMS.filter((item): item is Gear => {
    const recipe = RECIPES.get(item.key) ?? {};
    return item.kind === "gear" && item.slot !== "charm" && (item.weapon ?? weapon) === weapon &&
      yields.gem in recipe && !(SEA_GLASS in recipe);
  });
  const potion = ITEMS.findLast((item) =>
    item.kind === "potion" && item.hp > 0 && wares.includes(item.key)
  )!;
  const holdings = [
    { item: potion.key, refine: 0, count: POTIONS },
    ...gear.map(({ key }) => ({ item: key, refine, count: 1 })),
  ];
  const equipment = Object.fromEntries(gear.map(({ slot, key }) => [slot, { item: key, refine }]));
  return { level, holdings, state: { equipment } };
}
