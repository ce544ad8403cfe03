import { command, integer, Option, runCommand } from "../../platform/cli.ts";
import { fuzz, type TargetCounts } from "./fuzz.ts";
import { TARGETS } from "./targets/mod.ts";

interface Flags {
  readonly inputs: number;
  readonly seed: number;
  readonly only?: string[];
  readonly json?: boolean;
}

async function run({ inputs, seed, only = Object.keys(TARGETS), json }: Flags): Promise<void> {
  const weights = only.reduce((sum, name) => sum + TARGETS[name].weight, 0);
  const shares = only.map((name) => ({
    name,
    inputs: Math.ceil(inputs * TARGETS[name].weight / weights),
  }));
  const targets: TargetCounts[] = [];
  const module = import.meta.resolve("./targets/mod.ts");
  const failure = await fuzz({ module, seed, shares }, (counts) => {
    targets.push(counts);
    console.error(`${counts.name}: ${counts.inputs} inputs, ${counts.accepted} accepted`);
  });
  const fed = targets.reduce((sum, counts) => sum + counts.inputs, 0);
  if (json) console.log(JSON.stringify({ seed, inputs: fed, targets, failure }));
  if (!failure) return json ? undefined : console.log(`${fed} inputs, no failure`);
  const { target, input, hex, cause } = failure;
  console.error(`${target} FAILED on input ${input}, which begins ${hex}\n${cause}`);
  console.error(`  again: deno task fuzz --seed ${seed} --only ${target} --inputs ${input + 1}`);
  Deno.exitCode = 1;
}

await runCommand(
  command("fuzz", "Feeds every decoder damaged input, and looks for crashes, hangs and memory use.")
    .option("--inputs <N>", "shared out among the decoders", integer(1, 2 ** 31 - 1), 1_000_000)
    .option("--seed <N>", "decides every input", integer(0, 2 ** 32 - 1), 1)
    .addOption(new Option("--only <NAME...>", "these decoders").choices(Object.keys(TARGETS)))
    .option("--json", "print one JSON object")
    .action(run),
);
