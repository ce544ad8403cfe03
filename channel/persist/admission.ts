/** Redeems tickets and takes leases, from another channel if necessary. */

import { BusyError } from "../../platform/batcher.ts";
import { type ChannelIdentity, redeemTicket } from "../../platform/channels/mod.ts";
import { type Character, takeLease } from "../../platform/characters/mod.ts";
import { delay } from "../../platform/delay.ts";
import type { AcquireRefusal, StoreOptions } from "./types.ts";
import type { WriteQueue } from "./write_queue.ts";

/** Longer than a body stays in a fight, and than a dead holder's heartbeat takes to go stale. */
const TAKEOVER_MS = 12_000;
const RETRY_MS = 150;

export class Admission {
  readonly #acquiring = new Map<number, Promise<unknown>>();
  #closed = false;
  #lastFailure: unknown;

  constructor(
    private readonly options: StoreOptions,
    private readonly identity: ChannelIdentity,
    private readonly queue: WriteQueue,
  ) {}

  isAcquiring(characterId: number): boolean {
    return this.#acquiring.has(characterId);
  }

  redeem(ticket: string): Promise<number | undefined> {
    return this.#ask(() => redeemTicket(this.options.database, ticket, this.identity.id));
  }

  async acquire(characterId: number, abandoned?: AbortSignal): Promise<Character | AcquireRefusal> {
    if (this.#acquiring.has(characterId)) return "held";
    const entry = this.#takeOver(characterId, abandoned);
    this.#acquiring.set(characterId, entry);
    return await entry.finally(() => this.#acquiring.delete(characterId));
  }

  /** Refuses new attempts, and resolves when those under way have ended. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#acquiring.values());
  }

  async #takeOver(
    characterId: number,
    abandoned?: AbortSignal,
  ): Promise<Character | AcquireRefusal> {
    const deadlineMs = performance.now() + (this.options.takeoverMs ?? TAKEOVER_MS);
    // The listener is never called from within a call to the store.
    await Promise.resolve();
    while (true) {
      const answer = await this.#attempt(characterId, abandoned);
      if (answer !== "held" || performance.now() > deadlineMs) return answer;
      await delay(RETRY_MS);
    }
  }

  async #attempt(
    characterId: number,
    abandoned?: AbortSignal,
  ): Promise<Character | AcquireRefusal> {
    if (this.#closed || abandoned?.aborted) return "unavailable";
    const held = this.queue.get(characterId);
    if (held !== undefined) {
      if (!held.releasing) this.options.listener.wanted(characterId);
      return "held";
    }
    const { database } = this.options;
    const answer = await this.#ask(() =>
      takeLease(database, characterId, this.identity, abandoned)
    );
    if (typeof answer === "object") this.queue.hold(answer);
    return answer ?? "unavailable";
  }

  /** Undefined if the database is unavailable or busy. */
  async #ask<T>(question: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.#closed ? undefined : await question();
    } catch (err) {
      // Every call of a batch fails with the same error, which is logged once.
      if (err instanceof BusyError || err === this.#lastFailure) return undefined;
      this.#lastFailure = err;
      this.options.log.warn({ err }, "could not let players in");
      return undefined;
    }
  }
}
