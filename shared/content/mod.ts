/** What the game is made of, as typed data. */

export * from "./current.ts";
export { type Goal, GOALS } from "./goals.ts";
export {
  COIN,
  type Counts,
  type Gear,
  type Item,
  type Material,
  type Potion,
  SEA_GLASS,
  type Slot,
  SLOTS,
  STARTER_KIT,
  TIERS,
  WEAPON_KINDS,
  type WeaponKind,
} from "./items.ts";
export type { LootChance, MobKind } from "./mobs.ts";
export type { Modifier } from "./modifiers.ts";
export type { Deed, Quest, QuestStep } from "./quests.ts";
export { AUTO_ATTACKS, type AutoAttack, type Skill } from "./skills.ts";
export type { Text } from "./text.ts";
export { HOME_ZONE, type Place, type Zone } from "./zones.ts";
