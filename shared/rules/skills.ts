import { type Skill, skillsOf, type WeaponKind } from "../content/mod.ts";

export const CARRIED_SKILLS = 3;

/** The keys of the skills that a player chose for the bar, by weapon and slot. */
export type Loadout = Readonly<Partial<Record<WeaponKind, readonly string[]>>>;

/** The skills on the bar. A slot with no choice, or one that is gone, has the earliest spare skill. */
export function carriedSkills(weapon: WeaponKind, loadout: Loadout): Skill[] {
  const skills = skillsOf(weapon);
  const chosen = Array.from(
    { length: Math.min(CARRIED_SKILLS, skills.length) },
    (_, slot) => skills.find(({ key }) => key === loadout[weapon]?.[slot]),
  );
  const spare = skills.filter((skill) => !chosen.includes(skill));
  return chosen.map((skill) => skill ?? spare.shift()!);
}
