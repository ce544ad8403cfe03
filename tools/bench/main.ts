/** `deno task bench NAME`. Each benchmark is loaded only when it is asked for. */

import { type Command, command, integer, runCommand } from "../../platform/cli.ts";
import { printFigures } from "./figures.ts";

interface PathOptions {
  map?: string;
  scen?: string;
  rounds: number;
}

const program = command("bench", "Measures a part of Ilha.");

function benchmark<Options>(
  name: string,
  description: string,
  measure: (options: Options) => Promise<object>,
): Command {
  return program.command(name).description(description)
    .option("--json", "print the figures as one JSON value")
    .action(async (options) => printFigures(await measure(options), options.json === true));
}

benchmark("path", "A* on the island or a Moving AI map, beside npm's pathfinding", measurePaths)
  .option("--map <FILE>", "a Moving AI map, in place of the island")
  .option("--scen <FILE>", "the scenarios for that map")
  .option("--rounds <N>", "times each case is run; its median counts", integer(1, 1000), 21);

async function measurePaths({ map, scen, rounds }: PathOptions): Promise<object> {
  const { benchIsland, benchMap } = await import("./path/mod.ts");
  if (map === undefined && scen === undefined) return benchIsland(rounds);
  if (map === undefined || scen === undefined) throw new Error("--map and --scen go together.");
  return await benchMap(map, scen, rounds);
}

await runCommand(program);
