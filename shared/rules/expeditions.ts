/** What an expedition asks and gives. */

import { COIN, type Counts, type Modifier, MODIFIERS, SEA_GLASS, TIERS } from "../content/mod.ts";
import { hash } from "../terrain/noise.ts";
import { levelSpan } from "./levels.ts";

export const EXPEDITION_LEVEL = 8;
export const MAX_TIER = 999;
/** The day's islet has the same tier for everybody, and needs none to be finished first. */
export const DAILY_TIER = 3;
export const SHARED_LIVES = 3;
export const EXPEDITION_LIMIT_SECONDS = 30 * 60;
/** Longer than on an island, so that a crew needs its healers. */
export const ISLET_POTION_SECONDS = 30;
/** The key of the record of a character's highest tier, and of when it last did the day's islet. */
export const TIER_RECORD = "best.tier";

/** Each of these tiers adds a modifier. */
const MODIFIER_TIERS = [4, 7, 10];
/** What each tier multiplies mobs' health and damage by. */
const GROWTH = { toughness: 1.09, strength: 1.11 };

/** The first day was a Thursday, and weeks begin on Monday. */
export function weekOf(day: number): number {
  return Math.floor((day + 3) / 7);
}

export function dailySeed(day: number): number {
  return hash(0x151e7, day, 0);
}

export function modifiersOf(tier: number, day: number): Modifier[] {
  const rank = (place: number): number => hash(0x3eec, weekOf(day), place);
  return [...MODIFIERS.keys()].sort((a, b) => rank(a) - rank(b))
    .slice(0, MODIFIER_TIERS.filter((from) => from <= tier).length)
    .map((place) => MODIFIERS[place]);
}

/** What a tier multiplies mobs' health and damage by. */
export function scaleOfTier(tier: number): { toughness: number; strength: number } {
  const scale = { toughness: 1, strength: 1 };
  for (let below = 1; below < tier; below++) {
    scale.toughness *= GROWTH.toughness;
    scale.strength *= GROWTH.strength;
  }
  return scale;
}

/** For each player who finishes. The day's islet gives twice the sea glass, once. */
export function expeditionReward(
  tier: number,
  level: number,
  isDoubled: boolean,
): { counts: Counts; experience: number } {
  const { ore, gem } = TIERS.findLast((grade) => grade.level <= level)!;
  return {
    counts: {
      [SEA_GLASS]: (2 + tier) * (isDoubled ? 2 : 1),
      [ore]: 8 + 2 * tier,
      [gem]: 2 + Math.floor(tier / 2),
      [COIN]: level * (10 + 2 * tier),
    },
    experience: Math.floor(levelSpan(level) / 2),
  };
}
