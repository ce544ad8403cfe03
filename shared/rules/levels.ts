export const MAX_LEVEL = 30;

/** The experience between a level and the next. */
export function levelSpan(level: number): number {
  return 20 + 40 * level + 8 * level * level;
}

/** The total experience at which a level begins. */
export function levelStart(level: number): number {
  let total = 0;
  for (let below = 1; below < level; below++) total += levelSpan(below);
  return total;
}

export function levelAt(experience: number): number {
  let level = 1;
  for (let left = experience; level < MAX_LEVEL && left >= levelSpan(level); level++) {
    left -= levelSpan(level);
  }
  return level;
}

/** What a whole kill is worth. Mobs well below the player's level give less, down to a tenth. */
export function killExperience(mobLevel: number, toughness: number, playerLevel: number): number {
  const outgrown = Math.max(0, playerLevel - mobLevel - 2);
  return (10 + 4 * mobLevel) * toughness * Math.max(0.1, 1 - 0.2 * outgrown);
}

/** Death costs a twentieth of the level's span, and never a level. */
export function deathLoss(experience: number): number {
  const level = levelAt(experience);
  return Math.min(experience - levelStart(level), Math.floor(levelSpan(level) / 20));
}
