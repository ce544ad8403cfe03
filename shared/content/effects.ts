/** What a named item may do for the one who wears it, with the most that its amount may be. */
export const EFFECTS = {
  /** The share of the damage dealt that comes back as health. */
  leech: 0.5,
  /** The share of a mob's blow that is dealt back to it. */
  thorns: 5,
  /** The share by which one walks faster. */
  swiftness: 0.5,
  /** The share by which skills are ready sooner. */
  haste: 0.5,
  /** The share by which slows and stuns are shorter. */
  steadfast: 1,
  /** The share more damage, to an enemy with under a third of its health. */
  execute: 2,
  /** Added to the chance of a critical hit. */
  critical: 0.9,
  /** The share of each automatic attack that also strikes one more enemy nearby. */
  splash: 1,
  /** The seconds for which an automatic attack slows. */
  chill: 10,
  /** The share of one's mana that a kill gives back. */
  harvest: 1,
  /** The share of a health potion that the party nearby gets too. */
  generous: 1,
  /** The share of one's health that is left after a fatal blow, once in three minutes. */
  secondWind: 1,
} as const;

export type Effect = keyof typeof EFFECTS;
export type Effects = Readonly<Partial<Record<Effect, number>>>;
