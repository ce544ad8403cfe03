import { command, integer, runCommand } from "../../platform/cli.ts";
import { runRealm } from "./realm/run.ts";
import { runSeed, type RunSettings } from "./simulation.ts";

interface Flags extends RunSettings {
  readonly seed: number;
  readonly runs: number;
  readonly channels?: number;
  readonly faults?: number;
  readonly json?: boolean;
}

/** A longer search is cut into runs of this many faults, so that a failure repeats quickly. */
const FAULTS_PER_RUN = 1000;
const PROBLEMS_SHOWN = 10;

function addCounts(total: Record<string, number>, counts: Record<string, number>): void {
  for (const [name, count] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count;
}

function sorted(counts: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(counts).sort());
}

async function simulateChannel(flags: Flags): Promise<void> {
  const { runs, players, json } = flags;
  const counts: Record<string, number> = {};
  const failures = [];
  const startMs = performance.now();
  let ticks = 0;
  for (let seed = flags.seed; seed < flags.seed + runs; seed++) {
    const run = await runSeed(seed, flags);
    ticks += run.ticks;
    addCounts(counts, run.counts);
    if (run.failure === undefined) {
      console.error(`seed ${seed}: ${run.ticks} ticks, state hash ${run.hash.toString(16)}`);
      continue;
    }
    failures.push({ seed, tick: run.ticks, cause: run.failure });
    console.error(`seed ${seed} FAILED at tick ${run.ticks}: ${run.failure}`);
    const again = `--seed ${seed} --runs 1 --players ${players} --ticks ${flags.ticks}`;
    console.error(`  again: deno task simulate ${again}`);
  }
  const ticksPerSecond = Math.round(ticks / (performance.now() - startMs) * 1000);
  if (json) {
    console.log(JSON.stringify({ runs, ticks, ticksPerSecond, failures, counts: sorted(counts) }));
  } else {
    console.table(sorted(counts));
    console.log(
      `${runs} runs, ${ticks} ticks, ${ticksPerSecond} a second, ${failures.length} failed`,
    );
  }
  if (failures.length > 0) Deno.exitCode = 1;
}

async function simulateRealm(
  { channels = 3, faults: wanted = FAULTS_PER_RUN, players, json, ...flags }: Flags,
): Promise<void> {
  if (flags.record) throw new Error("--record can't be used with --channels or --faults");
  const total = { faults: 0, transfers: 0, lost: 0, duplicated: 0, acknowledged: 0, ticks: 0 };
  const counts: Record<string, number> = {};
  const failures = [];
  const startMs = performance.now();
  for (let seed = flags.seed; total.faults < wanted; seed++) {
    const faults = Math.min(FAULTS_PER_RUN, wanted - total.faults);
    const { problems, ...run } = await runRealm(seed, { channels, players, faults });
    for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += run[key];
    addCounts(counts, run.counts);
    console.error(
      `seed ${seed}: ${run.faults} faults, ${run.transfers} transfers, ledger hash ${run.hash}`,
    );
    if (problems.length === 0) continue;
    failures.push({ seed, problems: problems.slice(0, PROBLEMS_SHOWN) });
    console.error(`seed ${seed} FAILED:\n  ${problems.slice(0, PROBLEMS_SHOWN).join("\n  ")}`);
    const again = `--seed ${seed} --channels ${channels} --players ${players} --faults ${faults}`;
    console.error(`  again: deno task simulate ${again}`);
  }
  const seconds = Math.round((performance.now() - startMs) / 1000);
  if (json) console.log(JSON.stringify({ ...total, seconds, failures, counts: sorted(counts) }));
  else console.table({ ...sorted(counts), ...total, seconds });
  if (failures.length > 0) Deno.exitCode = 1;
}

await runCommand(
  command(
    "simulate",
    "Runs channels among seeded faults, and checks that nothing is lost or broken.",
  )
    .option("--seed <N>", "the first run's seed", integer(0, 2 ** 31 - 1), 1)
    .option("--runs <N>", "how many seeds, one after another", integer(1, 1_000_000), 10)
    .option("--ticks <N>", "of faults in each run", integer(1, 100_000_000), 18_000)
    .option("--players <N>", "characters for each channel", integer(1, 500), 12)
    .option("--channels <N>", "run so many on a real database (default: 3)", integer(1, 16))
    .option(
      "--faults <N>",
      `on a real database, until so many have struck (default: ${FAULTS_PER_RUN})`,
      integer(1, 100_000_000),
    )
    .option("--record <DIR>", "record the runs there, for replay")
    .option("--json", "print one JSON object")
    .addHelpText(
      "after",
      "\nWith --channels or --faults, the players move goods, and --runs and --ticks don't apply.",
    )
    .action((flags: Flags) =>
      flags.channels ?? flags.faults ? simulateRealm(flags) : simulateChannel(flags)
    ),
);
