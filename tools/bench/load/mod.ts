/** `bench channel`, `versus` and `curve`: what does it cost to serve this many players? */

import { percentile } from "../figures.ts";
import { plotCpu } from "./plot.ts";
import { startIlha } from "./ilha_server.ts";
import { startColyseus, startSocketsOnly } from "./rivals.ts";
import { type Run, runLoad } from "./run.ts";
import { GROUP_PLAYERS, planSeats } from "./seats.ts";
import type { CurveOptions, LoadFigures, LoadOptions, Server } from "./types.ts";

/** A run with emptier or stiller views than these would flatter the server. */
const MIN_IN_VIEW = 55;
const MIN_CHANGED = 25;

interface Comparison {
  readonly figures: Record<string, LoadFigures>;
  readonly faults: string[];
}

export async function benchChannel(options: LoadOptions): Promise<Run> {
  return medianOf(await Array.fromAsync({ length: options.runs }, () => runOurs(options)));
}

/** Runs the same players against each server in turn. */
export async function benchVersus(
  options: LoadOptions & { readonly colyseus: boolean },
): Promise<Comparison> {
  const runs: Record<string, Run[]> = {};
  const against = async (name: string, start: () => Promise<Server>): Promise<void> => {
    console.error(`Starting ${name}.`);
    await using server = await start();
    (runs[name] ??= []).push(await runLoad(server, planSeats(options), options));
  };
  for (let round = 0; round < options.runs; round++) {
    const ours = await runOurs(options);
    (runs.ours ??= []).push(ours);
    if (options.colyseus) await against("colyseus", () => startColyseus(options));
    await against(
      "socketsOnly",
      () => startSocketsOnly(options, ours.figures.bytesPerPlayerSecond),
    );
  }
  const medians = Object.entries(runs).map(([name, each]) => ({ name, ...medianOf(each) }));
  return {
    figures: Object.fromEntries(medians.map(({ name, figures }) => [name, figures])),
    faults: medians.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`)),
  };
}

/** `versus` at several populations. Its figures are named by server and players, as `ours@100`. */
export async function benchCurve(options: CurveOptions): Promise<Comparison> {
  const curves: Record<string, LoadFigures[]> = {};
  const whole: Comparison = { figures: {}, faults: [] };
  for (const players of options.at) {
    const colyseus = players <= options.colyseusUpTo;
    const { figures, faults } = await benchVersus({ ...options, players, colyseus });
    for (const [name, point] of Object.entries(figures)) {
      (curves[name] ??= []).push(whole.figures[`${name}@${players}`] = point);
    }
    whole.faults.push(...faults.map((fault) => `at ${players}, ${fault}`));
  }
  if (options.plot) await Deno.writeTextFile(options.plot, plotCpu(curves));
  return whole;
}

async function runOurs(options: LoadOptions): Promise<Run> {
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

/** A fault of any run is a fault of the whole. */
function medianOf(runs: readonly Run[]): Run {
  const figures = { ...runs[0].figures };
  for (const name of Object.keys(figures) as (keyof LoadFigures)[]) {
    figures[name] = percentile(runs.map((run) => run.figures[name]!), 0.5);
  }
  return { figures, faults: runs.flatMap(({ faults }) => faults) };
}
