/** Who runs a realm, and the rates that they can set. */

/** Lowest first. */
export const ROLES = ["player", "moderator", "owner"] as const;
export type Role = typeof ROLES[number];

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

/** Nobody acts on an equal or higher role. */
export function mayActOn(role: Role, otherRole: Role): boolean {
  return !hasRole(otherRole, role);
}

/** The longest ban or mute that has an end: ten years. */
export const MAX_SANCTION_SECONDS = 3650 * 86_400;

/** What a kill's experience, chance of each item, and coins are multiplied by. */
export interface Rates {
  readonly xpRate: number;
  readonly dropRate: number;
  readonly coinRate: number;
}

export const NORMAL_RATES: Rates = { xpRate: 1, dropRate: 1, coinRate: 1 };
/** For a setting, for an event, and for their product. */
export const RATE_RANGE = { min: 0.01, max: 100 } as const;
