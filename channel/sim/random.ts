/** A seeded generator (sfc32): integer operations only, so every engine draws the same numbers. */
export class Random {
  readonly state: Uint32Array = new Uint32Array(4);

  /** Takes up to four 32-bit words. */
  constructor(seed: readonly number[]) {
    this.state.set(seed);
    // Seeds that differ in one bit need some rounds to drift apart.
    for (let round = 0; round < 16; round++) this.fraction();
  }

  /** At least 0 and below 1. */
  fraction(): number {
    const { state } = this;
    const drawn = state[0] + state[1] + state[3]++ >>> 0;
    state[0] = state[1] ^ state[1] >>> 9;
    state[1] = state[2] + (state[2] << 3);
    state[2] = (state[2] << 21 | state[2] >>> 11) + drawn;
    return drawn / 0x1_0000_0000;
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }
}
