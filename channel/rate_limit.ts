/** Sums of fractions of a millisecond must not cost the last use of a burst. */
const ROUNDING_MS = 0.001;

/** A token bucket: `burst` uses at once, and one more every `refillMs`. */
export interface RateLimit {
  readonly burst: number;
  readonly refillMs: number;
}

/** One sender's buckets, one for each limit object that it has used. */
export class RateLimiter {
  /** `fullAtMs` is when the bucket will be full again. */
  readonly #buckets = new Map<RateLimit, { fullAtMs: number }>();

  /** Uses one token, if there is one. */
  take(limit: RateLimit, nowMs: number): boolean {
    let bucket = this.#buckets.get(limit);
    if (!bucket) this.#buckets.set(limit, bucket = { fullAtMs: -Infinity });
    const fullAtMs = Math.max(bucket.fullAtMs, nowMs) + limit.refillMs;
    if (fullAtMs - nowMs > limit.burst * limit.refillMs + ROUNDING_MS) return false;
    bucket.fullAtMs = fullAtMs;
    return true;
  }
}
