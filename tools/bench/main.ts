/** `deno task bench NAME`. Each benchmark is loaded only when it is asked for. */

import { transportOption } from "../../channel/net/transports/choice.ts";
import { type Command, command, decimal, integer, Option, runCommand } from "../../platform/cli.ts";
import { AGED_PARTS, type AgedOptions } from "./aged/options.ts";
import { printFigures } from "./figures.ts";
import type { IsletsOptions } from "./islets.ts";
import type { CurveOptions, LoadOptions } from "./load/types.ts";
import type { MarketOptions } from "./market/mod.ts";
import type { PacksOptions } from "./packs.ts";
import type { PeopleOptions } from "./people/mod.ts";
import type { RushOptions } from "./rush/mod.ts";

/** A run with faults still prints its figures, and then fails. */
interface Result {
  figures: object;
  faults?: readonly string[];
}

interface PathOptions {
  map?: string;
  scen?: string;
  rounds: number;
}

const PLAYERS = integer(0, 4000);

const program = command("bench", "Measures a part of Ilha.");

function benchmark<Options>(
  name: string,
  description: string,
  measure: (options: Options) => Promise<Result>,
): Command {
  return program.command(name).description(description)
    .option("--json", "print the figures as one JSON value")
    .action(async (options) => {
      const { figures, faults = [] } = await measure(options);
      printFigures(figures, options.json === true);
      if (faults.length > 0) throw new Error(`the run does not count: ${faults.join("; ")}`);
    });
}

function withLoadOptions(bench: Command): Command {
  const input = new Option("--input <MODE>", "send input when it changes, or 30 times a second");
  return bench
    .option("--runs <N>", "run this often, and give each figure's median", integer(1, 99), 1)
    .option("--seconds <S>", "how long to measure", integer(1, 3600), 30)
    .option("--warm-up <S>", "how long they play before that", integer(0, 3600), 10)
    .addOption(input.choices(["on-change", "steady"]).default("on-change"))
    .addOption(transportOption())
    .option("--crowd", "put everybody on one boss")
    .addOption(
      new Option("--village", "put everybody in the village, two in three walking").conflicts(
        "crowd",
      ),
    )
    .addOption(
      new Option("--realm", "run `start --host 0.0.0.0` as it comes, and join through its site")
        .conflicts(["mobs", "profile"]),
    )
    .option("--profile <DIR>", "write the channel's CPU profile there, which slows it a little");
}

withLoadOptions(benchmark(
  "channel",
  "a real channel under players who walk and fight, on DATABASE_URL or a temporary database",
  async (options: LoadOptions) => (await import("./load/mod.ts")).benchChannel(options),
))
  .option("--players <N>", "how many play", PLAYERS, 100)
  .option("--mobs <N>", "how many live on the island (default: 1000)", integer(0, 4000))
  .option("--expeditions <N>", "parties of five on islets, besides the players", integer(0, 200))
  .addOption(new Option("--pack <DIR>", "install this pack first").conflicts("realm"));

withLoadOptions(benchmark(
  "versus",
  "the same players on a channel, on a Colyseus room, and on our sockets with no game",
  async (options: LoadOptions & { colyseus: boolean }) =>
    (await import("./load/mod.ts")).benchVersus(options),
))
  .option("--players <N>", "how many play", PLAYERS, 100)
  .option("--no-colyseus", "leave Colyseus out, for more players than it can hold");

withLoadOptions(benchmark(
  "curve",
  "versus at several populations, with a plot of CPU against players",
  async (options: CurveOptions) => (await import("./load/mod.ts")).benchCurve(options),
))
  .option("--at <N,...>", "the populations", (text) => text.split(",").map(PLAYERS), [
    100,
    500,
    1000,
  ])
  .option("--colyseus-up-to <N>", "leave Colyseus out above this many", PLAYERS, 500)
  .option("--plot <FILE>", "write the plot there, as SVG");

benchmark(
  "packs",
  "the check of a pack that multiplies the built-in content, and the download with it",
  async (options: PacksOptions) => (await import("./packs.ts")).benchPacks(options),
)
  .option("--times <N>", "how many times as much content there is with it", integer(2, 13), 10)
  .option("--runs <N>", "check this often, and give the median", integer(1, 99), 5)
  .option("--keep <DIR>", "write the pack there, and leave it");

benchmark(
  "aged",
  "pages, saves, backups and doctor on a temporary realm with many accounts",
  async (options: AgedOptions) => (await import("./aged/mod.ts")).benchAged(options),
)
  .option("--accounts <N>", "how many the realm has", integer(100, 10_000_000), 100_000)
  .option("--lines <N>", "ledger lines for each account", integer(3, 200), 10)
  .addOption(
    new Option("--engine <NAME>", "the database").choices(["embedded", "postgres"]).default(
      "embedded",
    ),
  )
  .addOption(
    new Option("--parts <NAME...>", "what to measure").choices(AGED_PARTS).default(AGED_PARTS),
  )
  .option("--players <N>", "how many keep saving meanwhile", integer(1, 400), 10)
  .option("--seconds <S>", "how long 20 visitors reload the front page", integer(1, 600), 10);

benchmark(
  "rush",
  "real clients join a default realm at once, while pages and saves are timed",
  async (options: RushOptions) => (await import("./rush/mod.ts")).benchRush(options),
)
  .option("--players <N>", "how many join", integer(1, 4000), 1000)
  .addOption(
    new Option("--engine <NAME>", "the database").choices(["embedded", "postgres"])
      .default("postgres"),
  )
  .option("--delay-ms <MS>", "added to each round trip to Postgres", integer(0, 1000), 0)
  .option("--kill", "once all are in, kill the fullest channel, and time their return")
  .option("--capacity <N>", "players in one channel (default: as in start)", integer(1, 4000))
  .option("--limit-seconds <S>", "how long to wait for them", integer(1, 3600), 90)
  .addOption(transportOption());

benchmark(
  "people",
  "guilds, friends, parties and chat across three channels, then a Postgres restart and a kill",
  async (options: PeopleOptions) => (await import("./people/mod.ts")).benchPeople(options),
)
  .option(
    "--players <N>",
    "how many play; a quarter of them are measured first",
    integer(24, 4000),
    1000,
  )
  .option("--lines <N>", "lines of chat a second, in the whole realm", decimal(1, 1000), 20)
  .option("--reloads <N>", "players who reload a second, in the whole realm", decimal(0, 100), 1)
  .option("--rounds <N>", "pairs of phases, with and without people", integer(1, 99), 6)
  .option("--seconds <S>", "how long each phase is measured", integer(1, 3600), 10)
  .option("--warm-up <S>", "how long they play after each change", integer(0, 3600), 6)
  .option("--outage <S>", "how long Postgres is down", integer(0, 3600), 10)
  .option("--capacity <N>", "players in one channel (default: half of them)", integer(1, 4000))
  .addOption(transportOption());

benchmark(
  "market",
  "searches and orders on three channels, among a tenth of the open orders and then all",
  async (options: MarketOptions) => (await import("./market/mod.ts")).benchMarket(options),
)
  .option("--orders <N>", "how many are open", integer(100, 2_000_000), 100_000)
  .option("--players <N>", "how many trade", integer(6, 1000), 150)
  .option("--fills <N>", "a second in the whole realm, when it is busy", integer(1, 2000), 200)
  .option("--seconds <S>", "how long each of the four phases is measured", integer(1, 3600), 15)
  .addOption(transportOption());

benchmark(
  "islets",
  "growing islets within a channel's ticks, and its memory after many have come and gone",
  async (options: IsletsOptions) => ({
    figures: await (await import("./islets.ts")).benchIslets(options),
  }),
)
  .option("--count <N>", "how many come and go", integer(1, 100_000), 1000)
  .option("--at-once <N>", "how many there are together", integer(1, 200), 50);

benchmark("terrain", "generating a whole island, and its size on the server", async () => ({
  figures: (await import("./terrain.ts")).benchTerrain(),
}));

benchmark("view", "draw calls and memory over a walk, in Chromium", async () => ({
  figures: await (await import("./mesh_view.ts")).benchView(),
}));

benchmark("mesh", "building and meshing chunks, beside a peer mesher", async () => ({
  figures: (await import("./mesh.ts")).benchMesh(),
}));

benchmark("path", "A* on the island or a Moving AI map, beside npm's pathfinding", measurePaths)
  .option("--map <FILE>", "a Moving AI map, in place of the island")
  .option("--scen <FILE>", "the scenarios for that map")
  .option("--rounds <N>", "times each case is run; its median counts", integer(1, 1000), 21);

async function measurePaths({ map, scen, rounds }: PathOptions): Promise<Result> {
  const { benchIsland, benchMap } = await import("./path/mod.ts");
  if (map === undefined && scen === undefined) return { figures: benchIsland(rounds) };
  if (map === undefined || scen === undefined) throw new Error("--map and --scen go together.");
  return { figures: await benchMap(map, scen, rounds) };
}

await runCommand(program);
