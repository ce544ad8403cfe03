/** Stores the write queue in the database, one batch at a time. */

import { type Entry, type Lease, type Outcome, writeBatch } from "../../platform/characters/mod.ts";
import { PeriodicTask } from "../../platform/periodic_task.ts";
import type { StoreOptions } from "./types.ts";
import type { WriteQueue } from "./write_queue.ts";

/** The least time between the starts of two batches, so that writes accumulate. */
const BATCH_GAP_MS = 100;
/** State-only saves are delayed by up to this long, to batch them. */
const STATE_DELAY_MS = 500;
const RETRY_MS = 250;

export class Saver {
  readonly #task: PeriodicTask;
  readonly #watchers = new Set<(characterId: number, sequence: number) => void>();
  #lastStartMs = -Infinity;

  constructor(private readonly options: StoreOptions, private readonly queue: WriteQueue) {
    this.#task = new PeriodicTask("saving", options.log, RETRY_MS, () => this.#writeOnce());
  }

  writeSoon(): void {
    this.#task.runWithin(this.#untilNextBatchMs());
  }

  writeLater(): void {
    this.#task.runWithin(STATE_DELAY_MS);
  }

  /** Whether the operations queued for a character so far end up committed. */
  async outcomeOfPending(characterId: number): Promise<boolean> {
    const held = this.queue.get(characterId);
    const last = this.queue.lastPending(characterId);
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
    const held = this.queue.get(lease.characterId);
    if (held?.lease.epoch !== lease.epoch) return;
    this.queue.forget(lease);
    if (!held.releasing) this.options.listener.evicted(lease.characterId);
  }

  stop(): Promise<void> {
    return this.#task.stop();
  }

  async #writeOnce(): Promise<number | undefined> {
    if (this.queue.isEmpty) return undefined;
    const takenMs = this.#lastStartMs = performance.now();
    const entries = this.queue.nextBatch();
    const outcomes = await writeBatch(this.options.database, entries);
    entries.forEach((entry, index) => this.#conclude(entry, outcomes[index], takenMs));
    return this.queue.isEmpty ? undefined : this.#untilNextBatchMs();
  }

  #conclude(entry: Entry, outcome: Outcome, takenMs: number): void {
    const { characterId, epoch } = entry;
    if (this.queue.get(characterId)?.lease.epoch !== epoch) return;
    switch (outcome.kind) {
      case "raced":
        return;
      case "written":
        this.#reportCommits(entry, Infinity);
        return this.queue.confirm(entry, takenMs);
      case "refused":
        this.options.log.error({ characterId, cause: outcome.cause }, "refused an operation");
        this.#reportCommits(entry, outcome.lastOperation);
        return this.evict(entry);
      case "lost":
        return this.evict(entry);
    }
  }

  #reportCommits({ characterId, operations }: Entry, upTo: number): void {
    for (const { sequence } of operations) {
      if (!(sequence <= upTo)) break;
      this.options.listener.committed(characterId, sequence);
      for (const watch of this.#watchers) watch(characterId, sequence);
    }
  }

  #untilNextBatchMs(): number {
    return Math.max(0, this.#lastStartMs + BATCH_GAP_MS - performance.now());
  }
}
