/** `bench channel` and `bench versus`: what does it cost to serve this many players? */

import { startIlha } from "./ilha_server.ts";
import { startColyseus, startSocketsOnly } from "./rivals.ts";
import { type Run, runLoad } from "./run.ts";
import { GROUP_PLAYERS, planSeats } from "./seats.ts";
import type { LoadFigures, LoadOptions, Server } from "./types.ts";

/** A run with emptier or stiller views than these would flatter the server. */
const MIN_IN_VIEW = 55;
const MIN_CHANGED = 25;

export async function benchChannel(options: LoadOptions): Promise<Run> {
  const seats = planSeats(options);
  await using server = await startIlha(seats, options);
  const run = await runLoad(server, seats, options);
  const { meanInView, meanChanged } = run.figures;
  if (options.players >= GROUP_PLAYERS && (meanInView < MIN_IN_VIEW || meanChanged < MIN_CHANGED)) {
    run.faults.push(
      `the load was too light: under ${MIN_IN_VIEW} in view or ${MIN_CHANGED} changing`,
    );
  }
  return run;
}

/** Runs the same players against each server in turn. */
export async function benchVersus(
  options: LoadOptions & { readonly colyseus: boolean },
): Promise<{ figures: Record<string, LoadFigures>; faults: string[] }> {
  const against = async (name: string, start: () => Promise<Server>): Promise<void> => {
    console.error(`Starting ${name}.`);
    await using server = await start();
    runs[name] = await runLoad(server, planSeats(options), options);
  };
  const runs: Record<string, Run> = { ours: await benchChannel(options) };
  if (options.colyseus) await against("colyseus", () => startColyseus(options));
  await against(
    "socketsOnly",
    () => startSocketsOnly(options, runs.ours.figures.bytesPerPlayerSecond),
  );
  const entries = Object.entries(runs);
  return {
    figures: Object.fromEntries(entries.map(([name, { figures }]) => [name, figures])),
    faults: entries.flatMap(([name, { faults }]) => faults.map((fault) => `${name}: ${fault}`)),
  };
}
