import { startRecording } from "../../channel/record/mod.ts";
import { hashWorld } from "../../channel/sim/checkpoint/mod.ts";
import { createLog } from "../../platform/log.ts";
import { Simulation } from "./simulation.ts";
import { Violation } from "./violation.ts";

export interface Settings {
  readonly ticks: number;
  readonly players: number;
  /** A folder to record the run in. */
  readonly record?: string;
}

export interface Run {
  readonly seed: number;
  /** With those in which everybody leaves at the end. */
  readonly ticks: number;
  /** The last state hash. */
  readonly hash: number;
  readonly counts: Record<string, number>;
  readonly failure?: string;
}

/** How far a recording may fall behind a run that has no clock to wait for. */
const DISK_PERIOD_TICKS = 300;

export async function runSeed(seed: number, { ticks, players, record }: Settings): Promise<Run> {
  const simulation = new Simulation(seed, players);
  const { world, channel, dice } = simulation;
  const log = createLog("simulate");
  await using recorder = channel.recorder = startRecording(world, seed, { record, log });
  let failure: string | undefined;
  try {
    while (world.tick < ticks) {
      await simulation.tick();
      if (world.tick % DISK_PERIOD_TICKS === 0) await recorder?.settled();
    }
    await simulation.finish();
  } catch (error) {
    failure = error instanceof Violation ? error.message : (error as Error).stack;
  }
  return { seed, ticks: world.tick, hash: hashWorld(world), counts: dice.counts, failure };
}
