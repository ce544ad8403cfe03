/** Sums of fractions of a millisecond must not cost the last use of a burst. */
const ROUNDING_MS = 0.001;

/** A token bucket: `burst` uses at once, and one more every `refillMs`. */
export class TokenBucket {
  readonly #burst: number;
  readonly #refillMs: number;
  /** When the bucket will be full again. */
  #fullAtMs = -Infinity;

  constructor(burst: number, refillMs: number) {
    this.#burst = burst;
    this.#refillMs = refillMs;
  }

  /** Uses one, if there is one. */
  take(nowMs: number): boolean {
    const fullAtMs = Math.max(this.#fullAtMs, nowMs) + this.#refillMs;
    if (fullAtMs - nowMs > this.#burst * this.#refillMs + ROUNDING_MS) return false;
    this.#fullAtMs = fullAtMs;
    return true;
  }
}
