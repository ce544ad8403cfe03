import { command, integer, runCommand } from "../../platform/cli.ts";
import { WEAPON_KINDS, ZONE_KEYS } from "../../shared/content/mod.ts";
import { MAX_LEVEL } from "../../shared/rules/mod.ts";
import { fightBoss } from "./boss_fight.ts";
import { type Career, playCareer } from "./career.ts";

const MILESTONES = [2, 7, 12, 17, 22, 26, 30];

function summarise({ levelSeconds, ...rest }: Career): object {
  const reached = MILESTONES.filter((level) => level <= levelSeconds.length);
  const minutes = reached.map((
    level,
  ) => [`level ${level}, min`, Math.round(levelSeconds[level - 1] / 60)]);
  return { ...rest, ...Object.fromEntries(minutes) };
}

async function simulate(
  { seed, level, json }: { seed: number; level: number; json?: boolean },
): Promise<void> {
  const careers = [];
  for (const weapon of WEAPON_KINDS) {
    console.error(`playing the ${weapon} to level ${level}`);
    careers.push(await playCareer(weapon, level, seed));
  }
  const bosses = [];
  for (const zone of ZONE_KEYS) {
    for (
      const raid of [{ zone, players: 1, careless: true }, { zone, players: 5, careless: false }]
    ) {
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
    .option("--json", "print one JSON object")
    .action(simulate),
);
