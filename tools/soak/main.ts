import { transportOption } from "../../channel/net/transports/choice.ts";
import { command, integer, runCommand, stopRequested } from "../../platform/cli.ts";
import { JUDGED_FROM_SECONDS, soak, type SoakOptions, type SoakReport } from "./run.ts";

function show({ memory, leaked, problems: _, ...counts }: SoakReport): void {
  console.table(counts);
  console.table({ leaked });
  if (memory) console.table(memory);
  else console.log(`Memory is judged only in a run of ${JUDGED_FROM_SECONDS} s or more.`);
}

async function run(flags: SoakOptions & { json?: boolean }): Promise<void> {
  if (Deno.build.os !== "linux") throw new Error("it reads /proc, so it runs only on Linux");
  const stopping = new AbortController();
  stopRequested().then(() => stopping.abort());
  console.error(`starting a realm for ${flags.bots} bots`);
  const report = await soak(flags, stopping.signal);
  if (flags.json) console.log(JSON.stringify(report));
  else show(report);
  if (report.problems.length > 0) throw new Error(report.problems.join("; "));
}

await runCommand(
  command("soak", "Has bots join and leave a throwaway realm, and looks for what it leaks.")
    .option("--bots <N>", "how many", integer(1, 2000), 300)
    .option("--seconds <S>", "for how long", integer(5, 7 * 86_400), 1800)
    .addOption(transportOption())
    .option("--json", "print the report as JSON")
    .action(run),
);
