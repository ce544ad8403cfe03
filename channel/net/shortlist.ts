import { MAX_ENTITIES } from "../sim/mod.ts";

/** Collects entities with scores, and keeps those with the lowest. */
export class Shortlist {
  /** The score in the high 16 bits and the id in the low, so that one comparison orders both. */
  readonly #keys: Int32Array;
  count = 0;

  constructor(capacity: number = MAX_ENTITIES) {
    this.#keys = new Int32Array(capacity);
  }

  /** Scores run from 0 to 32,767. With a `count` of 0 nothing is added, and nothing branches. */
  add(id: number, score: number, count = 1): void {
    this.#keys[this.count] = score << 16 | id;
    this.count += count;
  }

  idAt(place: number): number {
    return this.#keys[place] & 0xffff;
  }

  scoreAt(place: number): number {
    return this.#keys[place] >>> 16;
  }

  /**
   * Quickselect. If any are cut, the last one kept has the highest score. Nothing branches on a
   * comparison of keys, as the processor would guess half of them wrong.
   */
  keepLowest(limit: number): void {
    if (this.count <= limit) return;
    const keys = this.#keys;
    const last = limit - 1;
    for (let from = 0, to = this.count - 1; from < to;) {
      const pivot = keys[last];
      keys[last] = keys[to];
      let lower = from;
      for (let place = from; place < to; place++) {
        const key = keys[place];
        keys[place] = keys[lower];
        keys[lower] = key;
        lower += (key - pivot) >>> 31;
      }
      keys[to] = keys[lower];
      keys[lower] = pivot;
      if (lower <= last) from = lower + 1;
      if (lower >= last) to = lower - 1;
    }
    this.count = limit;
  }
}
