/** The boards that must be added up, kept for a while so that no page view pays for them. */

import type { Standing } from "../platform/seasons/boards.ts";

export const STANDINGS_MAX_AGE_MS = 60_000;

export class StandingsCache {
  readonly #entries = new Map<string, { askedMs: number; standings: Promise<Standing[]> }>();

  /** Requests that overlap share one read. A read that fails is not kept. */
  get(key: string, read: () => Promise<Standing[]>): Promise<Standing[]> {
    const nowMs = performance.now();
    for (const [other, { askedMs }] of this.#entries) {
      if (nowMs - askedMs >= STANDINGS_MAX_AGE_MS) this.#entries.delete(other);
    }
    if (!this.#entries.has(key)) {
      const standings = read();
      this.#entries.set(key, { askedMs: nowMs, standings });
      standings.catch(() => this.#entries.delete(key));
    }
    return this.#entries.get(key)!.standings;
  }
}
