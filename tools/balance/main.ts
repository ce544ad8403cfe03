import { command, integer, Option, runCommand } from "../../platform/cli.ts";
import { WEAPON_KINDS, type WeaponKind, ZONE_KEYS } from "../../shared/content/mod.ts";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";
import { fightBoss } from "./boss_fight.ts";
import { type Career, playCareer } from "./career.ts";
import { bestSkillSets, DAMAGE_PARTY, highestTier, ROLE_PARTY } from "./choices.ts";
import { playWeek } from "./week.ts";

const RAIDS = [[1, true], [5, false], [30, false], [30, true]] as const;
const MILESTONES = [2, 7, 12, 17, 22, 26, 30];

function summarise({ levelSeconds, ...rest }: Career): object {
  const reached = MILESTONES.filter((level) => level <= levelSeconds.length);
  const minutes = reached.map((
    level,
  ) => [`level ${level}, min`, Math.round(levelSeconds[level - 1] / 60)]);
  return { ...rest, ...Object.fromEntries(minutes) };
}

interface Flags {
  readonly seed: number;
  readonly level: number;
  readonly hours?: number;
  readonly weapon: WeaponKind;
  readonly choices?: boolean;
  readonly json?: boolean;
}

async function reportWeek(hours: number, { weapon, seed, json }: Flags): Promise<void> {
  const week = await playWeek(weapon, hours, seed);
  if (json) return console.log(JSON.stringify(week));
  const { firsts, ...figures } = week;
  for (const [first, minute] of Object.entries(firsts)) console.log(`${minute} min: ${first}`);
  console.table(figures);
}

async function reportChoices({ seed, json }: Flags): Promise<void> {
  console.error("playing each set of skills");
  const skillSets = await bestSkillSets(seed);
  console.error("climbing the tiers");
  const highestTiers = {
    standingStill: await highestTier({ crew: ROLE_PARTY, seed, careless: true }),
    damageOnly: await highestTier({ crew: DAMAGE_PARTY, seed }),
    withRoles: await highestTier({ crew: ROLE_PARTY, seed }),
  };
  if (json) return console.log(JSON.stringify({ skillSets, highestTiers }));
  console.table(Object.values(skillSets).flat());
  console.table(highestTiers);
}

async function simulate(flags: Flags): Promise<void> {
  const { seed, level, json, hours, choices } = flags;
  if (hours) return await reportWeek(hours, flags);
  if (choices) return await reportChoices(flags);
  const careers = [];
  for (const weapon of WEAPON_KINDS) {
    console.error(`playing the ${weapon} to level ${level}`);
    careers.push(await playCareer(weapon, level, seed));
  }
  const bosses = [];
  for (const zone of ZONE_KEYS) {
    for (const [players, careless] of RAIDS) {
      const raid = { zone, players, careless };
      bosses.push({ ...raid, ...await fightBoss({ ...raid, seed }) });
    }
  }
  if (json) return console.log(JSON.stringify({ careers, bosses }));
  console.table(careers.map(summarise));
  console.table(bosses);
}

await runCommand(
  command(
    "balance",
    "Has bots play the real simulation, without a clock, and reports how they fared.",
  )
    .option("--seed <N>", "decides every roll", integer(0, 2 ** 32 - 1), 1)
    .option("--level <N>", "the level to play to", integer(2, MAX_LEVEL), MAX_LEVEL)
    .option("--hours <N>", "play the whole game as one keen player, for this long", integer(1, 200))
    .addOption(
      new Option("--weapon <NAME>", "that player's").choices(WEAPON_KINDS).default("blade"),
    )
    .option("--choices", "compare sets of skills, parties and dodging, on expeditions")
    .option("--json", "print one JSON object")
    .action(simulate),
);
