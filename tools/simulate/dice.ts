import { Random } from "../../channel/sim/random.ts";
import { TICK_HZ } from "../../shared/constants.ts";

/** All the chance of a run, and a count of what it brought about. */
export class Dice extends Random {
  readonly counts: Record<string, number> = {};
  /** While set, nothing goes wrong. */
  calm = false;

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  /** Whether a fault of this probability happens now. */
  fault(name: string, probability: number): boolean {
    const happens = !this.calm && this.chance(probability);
    if (happens) this.count(name);
    return happens;
  }

  /** Asked on every tick, it happens about once in this long. */
  faultEvery(name: string, seconds: number): boolean {
    return this.fault(name, 1 / (seconds * TICK_HZ));
  }

  count(name: string, amount = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + amount;
  }
}
