/**
 * The content that this process plays with: the built-in content, and the realm's packs. These are
 * live bindings, which `usePacks` replaces. So read them when they are needed, and keep no copy.
 */

import type { VillagerRole, ZoneKey } from "../terrain/types.ts";
import { BUILT_IN } from "./built_in/mod.ts";
import type { Counts, Gear, Item, WeaponKind } from "./items.ts";
import type { MobKind } from "./mobs.ts";
import type { Modifier } from "./modifiers.ts";
import { applyPack, type Pack } from "./packs.ts";
import type { Quest } from "./quests.ts";
import type { Skill } from "./skills.ts";
import { type Text, text } from "./text.ts";
import type { Villager } from "./villagers.ts";
import type { Zone } from "./zones.ts";

/** In the order in which they apply. */
export let PACKS: readonly Pack[];
/** Names those packs. Empty for none. */
export let CONTENT_HASH: string;

// An entry's place in one of these lists is what the wire says of it.
export let ITEMS: readonly Item[];
export let MOBS: readonly MobKind[];
export let SKILLS: readonly Skill[];
export let VILLAGER_ROLES: readonly VillagerRole[];
export let ZONE_KEYS: readonly ZoneKey[];

export let QUESTS: readonly Quest[];
export let MODIFIERS: readonly Modifier[];
export let RECIPES: ReadonlyMap<string, Counts>;
export let VILLAGERS: Readonly<Record<VillagerRole, Villager>>;
export let ZONES: Readonly<Record<ZoneKey, Zone>>;

/** By key, the place of each in its list. */
let places: Record<"items" | "mobs" | "quests", ReadonlyMap<string, number>>;

export function usePacks(packs: readonly Pack[], hash: string): void {
  const { islands, items, mobs, skills, villagers, quests, modifiers, recipes } = packs
    .reduce(applyPack, BUILT_IN);
  [PACKS, CONTENT_HASH, ITEMS, MOBS, SKILLS, QUESTS] = [packs, hash, items, mobs, skills, quests];
  MODIFIERS = modifiers;
  RECIPES = new Map(Object.entries(recipes));
  VILLAGERS = Object.fromEntries(villagers.map((villager) => [villager.key, villager]));
  VILLAGER_ROLES = Object.keys(VILLAGERS);
  ZONES = Object.fromEntries(islands.map((island) => [island.key, island]));
  ZONE_KEYS = Object.keys(ZONES);
  places = { items: placesOf(items), mobs: placesOf(mobs), quests: placesOf(quests) };
}

function placesOf(entries: readonly { readonly key: string }[]): Map<string, number> {
  return new Map(entries.map(({ key }, place) => [key, place]));
}

usePacks([], "");

/** Undefined for a key that the content lacks. */
export function itemOf(key: string): Item | undefined {
  const place = places.items.get(key);
  return place === undefined ? undefined : ITEMS[place];
}

export function gearOf(key: string): Gear | undefined {
  const item = itemOf(key);
  return item?.kind === "gear" ? item : undefined;
}

/** The item's place in `ITEMS`, or 0 (coins) for none. */
export function itemNumber(key: string | undefined): number {
  return places.items.get(key!) ?? 0;
}

/** The mob's place in `MOBS`, or -1. */
export function mobNumber(key: string): number {
  return places.mobs.get(key) ?? -1;
}

export function questOf(key: string): Quest | undefined {
  return QUESTS[places.quests.get(key) ?? -1];
}

/** Every skill of a weapon. */
export function skillsOf(weapon: WeaponKind): Skill[] {
  return SKILLS.filter((skill) => skill.weapon === weapon);
}

/** An island whose pack is gone is called by its key. */
export function islandName(zone: ZoneKey): Text {
  return ZONES[zone]?.name ?? text(zone);
}

/** The level of a camp's mobs. */
export function campLevel(zone: ZoneKey, remoteness: number): number {
  const [lowest, highest] = ZONES[zone].levels;
  return Math.min(highest, lowest + Math.floor(remoteness * (highest - lowest + 1)));
}
