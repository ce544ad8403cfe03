/** How well the channel keeps its tick, over the last ten seconds. */

import { integer, Option } from "../platform/cli.ts";
import { TICK_HZ } from "../shared/constants.ts";
import { TICK_BUDGET_MS } from "./loop.ts";

/** What a core holds with time to spare: see docs/performance.md. */
export const DEFAULT_CAPACITY = 1500;
const MAX_CAPACITY = 4000;

export function capacityOption(): Option {
  const about = `the most players in one channel (default: ${DEFAULT_CAPACITY})`;
  return new Option("--capacity <N>", about).argParser(integer(1, MAX_CAPACITY));
}

const WINDOW_TICKS = 300;
/** Admission follows the mean work of this many ticks. A few slow ones must not stop it. */
const ADMISSION_TICKS = 90;
/** Shares of the tick's budget. The gap between them stops flapping. */
const STOP_ADMITTING = 0.75;
const RESUME_ADMITTING = 0.6;

export interface TickSample {
  /** The thread's whole work since the last tick began, sockets and saving included. */
  readonly busyMs: number;
  readonly lateMs: number;
  readonly sentBytes: number;
  readonly players: number;
}

export interface TickHealth {
  readonly admitting: boolean;
  /** Of each tick's work or lateness, whichever was more. */
  readonly tickP50Ms: number;
  readonly tickP99Ms: number;
  readonly bytesPerPlayerSecond: number;
}

export class HealthMeter {
  readonly #busyMs = new Float32Array(ADMISSION_TICKS);
  readonly #strainMs = new Float32Array(WINDOW_TICKS);
  readonly #sentBytes = new Float32Array(WINDOW_TICKS);
  readonly #players = new Float32Array(WINDOW_TICKS);
  #ticks = 0;
  #admitting = true;

  record({ busyMs, lateMs, sentBytes, players }: TickSample): void {
    this.#busyMs[this.#ticks % ADMISSION_TICKS] = busyMs;
    const slot = this.#ticks++ % WINDOW_TICKS;
    this.#strainMs[slot] = Math.max(busyMs, lateMs);
    this.#sentBytes[slot] = sentBytes;
    this.#players[slot] = players;
  }

  read(): TickHealth {
    // By its own work only: turning players away doesn't help a channel that others make late.
    const busyShare = sum(this.#busyMs) / ADMISSION_TICKS / TICK_BUDGET_MS;
    this.#admitting = busyShare < (this.#admitting ? STOP_ADMITTING : RESUME_ADMITTING);
    return {
      admitting: this.#admitting,
      tickP50Ms: percentile(this.#strainMs.subarray(0, Math.max(1, this.#ticks)), 50),
      tickP99Ms: percentile(this.#strainMs, 99),
      bytesPerPlayerSecond: TICK_HZ * sum(this.#sentBytes) / Math.max(1, sum(this.#players)),
    };
  }
}

function percentile(samples: Float32Array, percent: number): number {
  return samples.toSorted()[Math.ceil(samples.length * percent / 100) - 1];
}

function sum(samples: Float32Array): number {
  return samples.reduce((total, sample) => total + sample, 0);
}
