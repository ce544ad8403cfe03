import { MAX_ENTITIES } from "../sim/mod.ts";

/** Collects entities with scores, and keeps those with the lowest. */
export class Shortlist {
  /** The score in the high 16 bits and the id in the low, so that one comparison orders both. */
  readonly #keys = new Uint32Array(MAX_ENTITIES);
  count = 0;

  /** Scores run from 0 to 32,767. */
  add(id: number, score: number): void {
    this.#keys[this.count++] = score << 16 | id;
  }

  idAt(place: number): number {
    return this.#keys[place] & 0xffff;
  }

  scoreAt(place: number): number {
    return this.#keys[place] >>> 16;
  }

  /** Quickselect. If any are cut, the last one kept has the highest score. */
  keepLowest(limit: number): void {
    if (this.count <= limit) return;
    const keys = this.#keys;
    const last = limit - 1;
    let from = 0;
    let to = this.count - 1;
    while (from < to) {
      const pivot = keys[last];
      let low = from;
      let high = to;
      while (low <= high) {
        while (keys[low] < pivot) low++;
        while (keys[high] > pivot) high--;
        if (low > high) break;
        const key = keys[low];
        keys[low++] = keys[high];
        keys[high--] = key;
      }
      if (high < last) from = low;
      if (low > last) to = high;
    }
    this.count = limit;
  }
}
