/** What mobs do besides their attack. */

/** A mob stands still until its ability lands. */
export interface Ability {
  /** Where its circles are: around the mob, under its target, or under players near it. */
  readonly at: "self" | "target" | "players";
  /** How many circles, for `players`. A boss that fights a crowd marks more. */
  readonly count: number;
  readonly radiusTiles: number;
  /** Makes a ring of the circle: this near to its middle, one is safe. */
  readonly safeTiles?: number;
  /** From the warning to the landing. */
  readonly delaySeconds: number;
  /** This and the next two act on the players in a circle. It multiplies the mob's attack. */
  readonly power?: number;
  readonly slowSeconds?: number;
  readonly stunSeconds?: number;
  /** The circle stays for this long, and acts again each second. */
  readonly lingerSeconds?: number;
  /** It follows its player until it lands, and its power is divided among those in it. */
  readonly shared?: boolean;
  /** The share of their health that the mobs in a circle get back. */
  readonly heal?: number;
  /** Mobs that appear in a circle. They give nothing, and go when the fight ends. */
  readonly summon?: { readonly mob: string; readonly count: number };
  /** The mob lands in the middle of its circle. */
  readonly leap?: boolean;
  /** Whether a boss's can be interrupted. Any other mob's can. */
  readonly interruptible?: boolean;
}

/** A part of a fight, in which a mob uses these abilities in turn. */
export interface Phase {
  /** It begins at this share of the mob's health. */
  readonly health: number;
  readonly everySeconds: number;
  readonly abilities: readonly Ability[];
}

/** How an ability is announced. Each has its own pattern, word and sound. On the wire: only add. */
export const WARNINGS = [
  "strike",
  "charge",
  "heal",
  "summon",
  "burst",
  "ring",
  "pool",
  "shared",
  "stun",
  "slow",
] as const;
export type Warning = typeof WARNINGS[number];

/** `burst` is for what a mob does as it dies. */
export function warningOf(ability: Ability): Warning {
  if (ability.shared) return "shared";
  if (ability.safeTiles) return "ring";
  if (ability.lingerSeconds) return "pool";
  if (ability.leap) return "charge";
  if (ability.stunSeconds) return "stun";
  if (ability.slowSeconds) return "slow";
  return ability.power ? "strike" : ability.heal ? "heal" : "summon";
}

/** With the defaults that a pack's file has. */
export function ability(fields: Partial<Ability>): Ability {
  return { at: "target", count: 1, radiusTiles: 3, delaySeconds: 1.5, ...fields };
}

export function phase(everySeconds: number, abilities: readonly Ability[], health = 1): Phase {
  return { health, everySeconds, abilities };
}
