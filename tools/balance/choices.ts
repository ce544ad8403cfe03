/** Whether choices matter: which skills a player carries, a party's roles, and dodging. */

import { Random } from "../../channel/sim/random.ts";
import { skillsOf, WEAPON_KINDS, type WeaponKind } from "../../shared/content/mod.ts";
import { EXPEDITION_LIMIT_SECONDS, TIER_RECORD } from "../../shared/rules/mod.ts";
import { Brain, keepTally, type Tally } from "../bots/mod.ts";
import { Rig } from "../rig/mod.ts";
import { veteran } from "./veteran.ts";

export interface Build {
  readonly weapon: WeaponKind;
  readonly skills: readonly string[];
}

const BLADE: Build = { weapon: "blade", skills: ["cleave", "whirlwind", "reaping"] };
const BOW: Build = { weapon: "bow", skills: ["aimed_shot", "arrow_rain", "heartseeker"] };
const STAFF: Build = { weapon: "staff", skills: ["fireball", "frost_nova", "meteor"] };

export const DAMAGE_PARTY: readonly Build[] = [BLADE, STAFF, BOW, BOW, STAFF];
export const ROLE_PARTY: readonly Build[] = [
  { weapon: "blade", skills: ["challenge", "whirlwind", "cleave"] },
  { weapon: "staff", skills: ["mend", "ward", "fireball"] },
  { weapon: "bow", skills: ["hushing_shot", "arrow_rain", "aimed_shot"] },
  BOW,
  STAFF,
];

/** What a player soon has at level 30. */
const REFINE = 3;

export interface Voyage {
  readonly crew: readonly Build[];
  readonly tier: number;
  readonly seed: number;
  readonly careless?: boolean;
}

export interface VoyageResult {
  readonly won: boolean;
  readonly stage: number;
  readonly seconds: number;
  readonly deaths: number;
}

/** A crew of level 30 plays one expedition. The seed decides the islet, and the week's modifiers. */
export async function playVoyage({ crew, tier, seed, careless }: Voyage): Promise<VoyageResult> {
  const rig = new Rig(seed, "ice", undefined, 0);
  rig.setDay(7 * seed);
  const random = new Random([seed]);
  const position = rig.world.terrain.layout.dock;
  const bots: { brain: Brain; tally: Tally }[] = [];
  for (const { weapon, skills } of crew) {
    const { state, ...sketch } = veteran("ice", weapon, REFINE);
    const { game, send } = await rig.join({
      ...sketch,
      quests: { [TIER_RECORD]: { done: 1, best: tier } },
      state: { ...state, position, loadout: { [weapon]: skills } },
    });
    const brain = new Brain(game, send, { weapon, careless, random: () => random.fraction() });
    bots.push({ brain, tally: keepTally(game) });
    if (bots.length > 1) rig.visitors[0].send({ type: "invite", name: game.self!.name });
    game.subscribe(({ type }) => type === "called" && send({ type: "embark" }));
  }
  const [{ game, send }] = rig.visitors;
  rig.run(1);
  send({ type: "setOut", tier, daily: false });
  rig.run(5, () => game.place!.islet);
  rig.run(EXPEDITION_LIMIT_SECONDS + 120, () => {
    for (const { brain } of bots) brain.think();
    return ["won", "lost"].includes(game.expedition!.state);
  });
  const { state, stage, seconds } = game.expedition!;
  const deaths = bots.reduce((sum, { tally }) => sum + tally.deaths, 0);
  return { won: state === "won", stage, seconds, deaths };
}

/** The highest tier that a crew wins, on the way up, with a second try at each. */
export async function highestTier(voyage: Omit<Voyage, "tier">): Promise<number> {
  const wins = async (tier: number, seed: number): Promise<boolean> =>
    (await playVoyage({ ...voyage, tier, seed })).won;
  let tier = 1;
  while (await wins(tier, voyage.seed) || await wins(tier, voyage.seed + 1)) tier++;
  return tier - 1;
}

export interface SkillSet {
  readonly skills: readonly string[];
  readonly seconds: number;
}

/** For each weapon: the two sets that clear an islet soonest, the best with two other skills, and the worst. */
export async function bestSkillSets(seed: number): Promise<Record<string, SkillSet[]>> {
  const best: Record<string, SkillSet[]> = {};
  for (const weapon of WEAPON_KINDS) {
    const sets: SkillSet[] = [];
    for (const skills of setsOf(skillsOf(weapon).map(({ key }) => key), 3)) {
      const { won, seconds } = await playVoyage({ crew: [{ weapon, skills }], tier: 1, seed });
      if (won) sets.push({ skills, seconds });
    }
    const [first, second] = sets.sort((a, b) => a.seconds - b.seconds);
    const differs = ({ skills }: SkillSet): boolean =>
      skills.filter((key) => !first.skills.includes(key)).length >= 2;
    best[weapon] = [...new Set([first, second, sets.find(differs)!, sets.at(-1)!])];
  }
  return best;
}

function setsOf(keys: readonly string[], size: number): string[][] {
  if (size === 0) return [[]];
  return keys.flatMap((key, place) =>
    setsOf(keys.slice(place + 1), size - 1).map((rest) => [key, ...rest])
  );
}
