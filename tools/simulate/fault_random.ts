import { Random } from "../../channel/sim/random.ts";
import { TICK_HZ } from "../../shared/constants.ts";

/** Makes every random choice of a run, and counts the faults and events. */
export class FaultRandom extends Random {
  readonly counts: Record<string, number> = {};
  /** Of all kinds together. */
  faults = 0;
  /** While set, no fault happens. */
  isSuspended = false;

  /** Whether a fault of this probability happens now. */
  fault(name: string, probability: number): boolean {
    const happens = !this.isSuspended && this.chance(probability);
    if (!happens) return false;
    this.faults++;
    this.count(name);
    return true;
  }

  /** Call it on every tick. The fault then happens about once in this many seconds. */
  faultEvery(name: string, seconds: number): boolean {
    return this.fault(name, 1 / (seconds * TICK_HZ));
  }

  count(name: string, amount = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }
}
