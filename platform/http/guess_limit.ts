/** How often one address may offer a wrong token. */
export const GUESSES_PER_WINDOW = 10;
const WINDOW_MS = 60_000;
/** Addresses beyond these share one allowance, so a flood of them neither grows nor resets it. */
const MAX_ADDRESSES = 10_000;

/** Throttles guesses at a token in memory, for programs that may not write to the database. */
export class GuessLimit {
  readonly #wrong = new Map<string, number>();
  #resetsAtMs = 0;

  /** The seconds that the address must wait; 0 if it may try. */
  waitSeconds(address: string, nowMs = performance.now()): number {
    if (nowMs >= this.#resetsAtMs) this.#wrong.clear();
    const isSpent = (this.#wrong.get(this.#key(address)) ?? 0) >= GUESSES_PER_WINDOW;
    return isSpent ? Math.ceil((this.#resetsAtMs - nowMs) / 1000) : 0;
  }

  countWrong(address: string, nowMs = performance.now()): void {
    if (this.#wrong.size === 0) this.#resetsAtMs = nowMs + WINDOW_MS;
    const key = this.#key(address);
    this.#wrong.set(key, (this.#wrong.get(key) ?? 0) + 1);
  }

  #key(address: string): string {
    return this.#wrong.has(address) || this.#wrong.size < MAX_ADDRESSES ? address : "others";
  }
}
