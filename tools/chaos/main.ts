import { type TransportChoice, transportOption } from "../../channel/net/transports/choice.ts";
import {
  causeOf,
  command,
  integer,
  InvalidArgumentError,
  runCommand,
  stopRequested,
} from "../../platform/cli.ts";
import { audit } from "./audit.ts";
import { PARCEL_GLITCHES } from "./faults.ts";
import { WORKLOADS } from "./workloads.ts";
import { startTestbed } from "./testbed.ts";
import { FAULT_KINDS, injectFaults, untilBusy } from "./schedule.ts";

interface Flags {
  readonly seconds?: number;
  readonly rounds?: number;
  readonly seed: number;
  readonly bots: number;
  readonly faults?: string[];
  readonly transport: TransportChoice;
  readonly json?: boolean;
}

const DEFAULT_SECONDS = 60;
const PROBLEMS_SHOWN = 20;

function faultKinds(text: string): string[] {
  if (text.split(",").every((kind) => FAULT_KINDS.includes(kind))) return text.split(",");
  throw new InvalidArgumentError(`The faults are ${FAULT_KINDS.join(", ")}.`);
}

async function run(
  { seed, rounds, bots, faults: given, ...flags }: Flags,
): Promise<void> {
  // With no dealer, nothing moves a parcel.
  const hasDealer = WORKLOADS.slice(0, bots).includes("dealer");
  const kinds = given ?? FAULT_KINDS.filter((kind) => hasDealer || !(kind in PARCEL_GLITCHES));
  const stopping = new AbortController();
  stopRequested().then(() => stopping.abort());
  console.error(`starting Postgres, a realm and ${bots} bots`);
  await using testbed = await startTestbed(bots, seed, flags.transport);
  await untilBusy(testbed, stopping.signal);

  const seconds = flags.seconds ?? (rounds === undefined ? DEFAULT_SECONDS : undefined);
  if (seconds !== undefined) setTimeout(() => stopping.abort(), seconds * 1000);
  const byKind = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  const startMs = performance.now();
  let faults = 0;
  const onFault = (kind: string): void => {
    byKind[kind]++;
    console.error(`${((performance.now() - startMs) / 1000).toFixed(1)} s: ${++faults}. ${kind}`);
  };
  // A realm that fails to recover is reported too, and its data is still checked.
  const errors = await injectFaults(testbed, {
    seed,
    kinds,
    rounds,
    signal: stopping.signal,
    onFault,
  })
    .then(() => [], (error) => [causeOf(error)]);

  console.error("comparing the bots' logs, the ledger and the database");
  const { problems: found, ...counts } = await audit(testbed);
  const problems = [...errors, ...found];
  if (flags.json) console.log(JSON.stringify({ faults, ...counts, seed, byKind, problems }));
  else console.table({ faults, ...counts, ...byKind });
  for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.error(problem);
  if (problems.length > 0) throw new Error(`${problems.length} problem(s) with seed ${seed}`);
}

await runCommand(
  command(
    "chaos",
    "Injects faults into a temporary realm, and checks that no item is lost or duplicated.",
  )
    .option(
      "--seconds <S>",
      `how long faults go on (default: ${DEFAULT_SECONDS})`,
      integer(1, 86_400),
    )
    .option("--rounds <N>", "end once every kind was injected this often", integer(1, 10_000))
    .option("--seed <N>", "fixes the faults' order and details", integer(0, 2 ** 32 - 1), 1)
    .option("--bots <N>", "how many play", integer(2, 500), 12)
    .option("--faults <KINDS>", `only these, of ${FAULT_KINDS.join(", ")}`, faultKinds)
    .addOption(transportOption())
    .option("--json", "print the report as JSON")
    .action(run),
);
