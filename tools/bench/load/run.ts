/** One run against one server: join, warm up, measure, and judge whether the run counts. */

import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
// @ts-types="@types/pidusage"
import pidusage from "pidusage";
import { percentile } from "../figures.ts";
import { LoadGenerator, Tally } from "./generator.ts";
import type { Seat } from "./seats.ts";
import type { LoadFigures, LoadOptions, Server } from "./types.ts";

export interface Run {
  readonly figures: LoadFigures;
  /** Why the figures must not be trusted. */
  readonly faults: string[];
}

const JOINS_AT_ONCE = 16;
const JOIN_LIMIT_MS = 30_000;
const LANDING_LIMIT_SECONDS = 120;

/** Past either of these, the generator and not the server set the pace. */
const MAX_GENERATOR_CPU_PERCENT = 90;
const MAX_MISSED_SHARE = 0.02;

interface Reading {
  readonly atMs: number;
  readonly serverCpuMs: number;
  readonly serverBytes: number;
  readonly generatorCpuMs: number;
  readonly bytesRead: number;
  readonly crewBytesRead: number;
  readonly onIslets: number;
}

export async function runLoad(
  server: Server,
  seats: readonly Seat[],
  options: LoadOptions,
): Promise<Run> {
  using generator = new LoadGenerator(options);
  console.error(`Joining ${seats.length} players.`);
  const limit = pLimit(JOINS_AT_ONCE);
  await limit.map(seats, async (seat) => {
    generator.add(await Promise.race([server.join(seat), tooLate(seat)]), seat);
  }).finally(() => limit.clearQueue());
  const crews = seats.filter(({ crewPlace }) => crewPlace !== undefined).length;
  const players = seats.length - crews;
  for (let left = LANDING_LIMIT_SECONDS; left > 0 && generator.onIslets < crews; left--) {
    await play(server, 1);
  }
  console.error(`Warming up for ${options.warmUp} s, then measuring for ${options.seconds} s.`);
  await play(server, options.warmUp);

  await server.beginMeasuring();
  const first = await read(server, generator);
  const tally = generator.tally = new Tally();
  await play(server, options.seconds);
  generator.tally = new Tally();
  const last = await read(server, generator);

  const seconds = (last.atMs - first.atMs) / 1000;
  const perSecond = (name: keyof Reading): number => (last[name] - first[name]) / seconds;
  const figures = {
    players,
    hz: tally.gapsMs.length / Math.max(1, generator.sampleSize) / seconds,
    cpuPercent: perSecond("serverCpuMs") / 10,
    gapP99Ms: percentile(tally.gapsMs, 0.99),
    bytesPerPlayerSecond: perSecond("bytesRead") / Math.max(1, players),
    rssMb: last.serverBytes / 1e6,
    ...await server.endMeasuring(seconds),
    generatorCpuPercent: perSecond("generatorCpuMs") / 10,
    ...crews > 0 && {
      onIslets: Math.min(first.onIslets, last.onIslets),
      crewBytesPerSecond: perSecond("crewBytesRead") / crews,
    },
  };
  return { figures, faults: findFaults(figures, tally, generator.endings) };
}

function tooLate({ number }: Seat): Promise<never> {
  const signal = AbortSignal.timeout(JOIN_LIMIT_MS);
  const error = new Error(`player ${number + 1} was not let in within ${JOIN_LIMIT_MS} ms`);
  return new Promise((_, reject) => signal.addEventListener("abort", () => reject(error)));
}

async function play(server: Server, seconds: number): Promise<void> {
  for (let second = 0; second < seconds; second++) {
    await Promise.all([sleep(1000), server.everySecond?.()]);
  }
}

async function read(server: Server, generator: LoadGenerator): Promise<Reading> {
  const { ctime, memory } = await pidusage(server.pid).catch(() => {
    throw new Error("the server ended during the run");
  });
  const { user, system } = process.cpuUsage();
  return {
    atMs: performance.now(),
    serverCpuMs: ctime,
    serverBytes: memory,
    generatorCpuMs: (user + system) / 1000,
    bytesRead: generator.bytesRead,
    crewBytesRead: generator.crewBytesRead,
    onIslets: generator.onIslets,
  };
}

export function findFaults(
  { generatorCpuPercent }: Pick<LoadFigures, "generatorCpuPercent">,
  { slicesPlayed, slicesMissed }: Tally,
  endings: readonly string[],
): string[] {
  const faults: string[] = [];
  if (endings.length > 0) {
    faults.push(`${endings.length} players were dropped (${[...new Set(endings)].join(", ")})`);
  }
  const missedShare = slicesMissed / (slicesPlayed + slicesMissed);
  if (generatorCpuPercent > MAX_GENERATOR_CPU_PERCENT || missedShare > MAX_MISSED_SHARE) {
    faults.push(
      `the load generator was the limit: it used ${generatorCpuPercent.toFixed(0)}% of a core ` +
        `and missed ${(100 * missedShare).toFixed(1)}% of its inputs`,
    );
  }
  return faults;
}
