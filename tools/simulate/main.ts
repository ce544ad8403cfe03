import { command, integer, runCommand } from "../../platform/cli.ts";
import { runSeed, type RunSettings } from "./simulation.ts";

interface Flags extends RunSettings {
  readonly seed: number;
  readonly runs: number;
  readonly json?: boolean;
}

async function simulate(flags: Flags): Promise<void> {
  const { runs, players, json } = flags;
  const counts: Record<string, number> = {};
  const failures = [];
  const startMs = performance.now();
  let ticks = 0;
  for (let seed = flags.seed; seed < flags.seed + runs; seed++) {
    const run = await runSeed(seed, flags);
    ticks += run.ticks;
    for (const [name, count] of Object.entries(run.counts)) {
      counts[name] = (counts[name] ?? 0) + count;
    }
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
  const sorted = Object.fromEntries(Object.entries(counts).sort());
  if (json) console.log(JSON.stringify({ runs, ticks, ticksPerSecond, failures, counts: sorted }));
  else {
    console.table(sorted);
    console.log(
      `${runs} runs, ${ticks} ticks, ${ticksPerSecond} a second, ${failures.length} failed`,
    );
  }
  if (failures.length > 0) Deno.exitCode = 1;
}

await runCommand(
  command("simulate", "Runs a channel among seeded faults, and checks invariants on every tick.")
    .option("--seed <N>", "the first run's seed", integer(0, 2 ** 31 - 1), 1)
    .option("--runs <N>", "how many seeds, one after another", integer(1, 1_000_000), 10)
    .option("--ticks <N>", "of faults in each run", integer(1, 100_000_000), 18_000)
    .option("--players <N>", "characters in each run", integer(1, 500), 12)
    .option("--record <DIR>", "record the runs there, for replay")
    .option("--json", "print one JSON object")
    .action(simulate),
);
