import { type Effect, EFFECTS, type Effects } from "../content/effects.ts";
import { gearOf, type MobKind, type WeaponKind } from "../content/mod.ts";
import type { Equipment, Piece } from "./stacks.ts";

export interface Stats {
  readonly hp: number;
  readonly attack: number;
  readonly defence: number;
}

/** A player's blow is critical this often, and then does this much more. */
export const CRITICAL_CHANCE = 0.1;
export const CRITICAL_POWER = 1.5;
export const POTION_COOLDOWN_SECONDS = 8;
/** From the start of a strike to its landing. */
export const WIND_UP_SECONDS = 0.3;

/** Attack less defence, never under a tenth of attack, so that no gear makes anybody immune. */
export function damageOf(attack: number, defence: number, power: number): number {
  return Math.ceil(Math.max(attack - defence, attack / 10) * power);
}

/** Each refinement adds a twentieth, rounded up, and at least 1 to the item's largest figure. */
export function gearStats(piece: Piece): Stats {
  const { hp = 0, attack = 0, defence = 0 } = gearOf(piece.item) ?? {};
  const largest = Math.max(hp, attack, defence, 1);
  const refined = (base: number): number =>
    base + Math.max(Math.ceil(base * piece.refine / 20), base === largest ? piece.refine : 0);
  return { hp: refined(hp), attack: refined(attack), defence: refined(defence) };
}

export function playerStats(level: number, equipment: Equipment): Stats {
  const total = { hp: 82 + 18 * level, attack: 6 + 2 * level, defence: level - 1 };
  for (const piece of Object.values(equipment)) {
    const { hp, attack, defence } = gearStats(piece);
    total.hp += hp;
    total.attack += attack;
    total.defence += defence;
  }
  return total;
}

/** The sum of each effect of what is worn. */
export function effectsOf(equipment: Equipment): Effects {
  const total: Partial<Record<Effect, number>> = {};
  for (const { item } of Object.values(equipment)) {
    for (
      const [effect, amount] of Object.entries(gearOf(item)?.effects ?? {}) as [Effect, number][]
    ) {
      total[effect] = Math.min(EFFECTS[effect], (total[effect] ?? 0) + amount);
    }
  }
  return total;
}

export function maxMana(level: number): number {
  return 45 + 5 * level;
}

export function weaponKindOf(equipment: Equipment): WeaponKind {
  return gearOf(equipment.weapon?.item ?? "")?.weapon ?? "blade";
}

export function mobStats(kind: MobKind, level: number): Stats {
  return {
    hp: Math.floor((30 + 20 * level + 0.3 * level * level) * kind.toughness),
    attack: Math.floor((5 + 3.9 * level) * kind.strength),
    defence: level,
  };
}
