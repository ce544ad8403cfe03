/** Empties the outbox into the database, one batch at a time. */

import { type Entry, type Lease, type Outcome, writeBatch } from "../../platform/characters/mod.ts";
import { Chore } from "../../platform/chore.ts";
import type { Outbox } from "./outbox.ts";
import type { StoreOptions } from "./types.ts";

/** The least time between the starts of two batches, which is what makes them batches. */
const BATCH_GAP_MS = 100;
/** State-only saves are delayed by up to this long, to batch them. */
const STATE_DELAY_MS = 500;
const RETRY_MS = 250;

export class Writer {
  readonly #options: StoreOptions;
  readonly #outbox: Outbox;
  readonly #chore: Chore;
  readonly #watchers = new Set<(characterId: number, sequence: number) => void>();
  #lastStartMs = -Infinity;

  constructor(options: StoreOptions, outbox: Outbox) {
    this.#options = options;
    this.#outbox = outbox;
    this.#chore = new Chore("saving", options.log, RETRY_MS, () => this.#writeOnce());
  }

  writeSoon(): void {
    this.#chore.runWithin(this.#untilNextBatchMs());
  }

  writeLater(): void {
    this.#chore.runWithin(STATE_DELAY_MS);
  }

  /** Whether the operations queued for a character so far come to be committed. */
  async outcomeOfPending(characterId: number): Promise<boolean> {
    const held = this.#outbox.get(characterId);
    const last = this.#outbox.lastPending(characterId);
    if (held === undefined || last === undefined) return held !== undefined;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const watch = (id: number, sequence: number): void => {
      if (id === characterId && sequence === last) resolve(true);
    };
    this.#watchers.add(watch);
    held.ended.then(() => resolve(false));
    return await promise.finally(() => this.#watchers.delete(watch));
  }

  /** Gives up a lease that the database no longer honours. */
  evict(lease: Lease): void {
    const held = this.#outbox.get(lease.characterId);
    if (held?.lease.epoch !== lease.epoch) return;
    this.#outbox.forget(lease);
    if (!held.releasing) this.#options.listener.evicted(lease.characterId);
  }

  stop(): Promise<void> {
    return this.#chore.stop();
  }

  async #writeOnce(): Promise<number | undefined> {
    if (this.#outbox.isEmpty) return undefined;
    const takenMs = this.#lastStartMs = performance.now();
    const entries = this.#outbox.nextBatch();
    const outcomes = await writeBatch(this.#options.database, entries);
    entries.forEach((entry, index) => this.#conclude(entry, outcomes[index], takenMs));
    return this.#outbox.isEmpty ? undefined : this.#untilNextBatchMs();
  }

  #conclude(entry: Entry, outcome: Outcome, takenMs: number): void {
    const { characterId, epoch } = entry;
    if (this.#outbox.get(characterId)?.lease.epoch !== epoch) return;
    switch (outcome.kind) {
      case "raced":
        return;
      case "written":
        this.#announce(entry, Infinity);
        return this.#outbox.confirm(entry, takenMs);
      case "refused":
        this.#options.log.error({ characterId, cause: outcome.cause }, "refused an operation");
        this.#announce(entry, outcome.lastOperation);
        return this.evict(entry);
      case "lost":
        return this.evict(entry);
    }
  }

  #announce({ characterId, operations }: Entry, upTo: number): void {
    for (const { sequence } of operations) {
      if (!(sequence <= upTo)) break;
      this.#options.listener.committed(characterId, sequence);
      for (const watch of this.#watchers) watch(characterId, sequence);
    }
  }

  #untilNextBatchMs(): number {
    return Math.max(0, this.#lastStartMs + BATCH_GAP_MS - performance.now());
  }
}
