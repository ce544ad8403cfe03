/** Letting characters in: tickets and takeovers. */

import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { type ChannelIdentity, redeemTicket } from "../../platform/channels/mod.ts";
import { type Character, takeLease } from "../../platform/characters/mod.ts";
import type { Outbox } from "./outbox.ts";
import type { AcquireRefusal, StoreOptions } from "./types.ts";

/** Long enough for a body to see out its fight, and for a dead holder's heartbeat to go stale. */
const TAKEOVER_MS = 12_000;
const RETRY_MS = 150;
/** Joins share two connections, so that no crowd at the door can hold up saves and heartbeats. */
const MAX_AT_ONCE = 2;
const MAX_WAITING = 2000;

export class Door {
  readonly #options: StoreOptions;
  readonly #identity: ChannelIdentity;
  readonly #outbox: Outbox;
  readonly #lane = pLimit(MAX_AT_ONCE);
  readonly #entering = new Map<number, Promise<unknown>>();
  #shut = false;

  constructor(options: StoreOptions, identity: ChannelIdentity, outbox: Outbox) {
    this.#options = options;
    this.#identity = identity;
    this.#outbox = outbox;
  }

  isEntering(characterId: number): boolean {
    return this.#entering.has(characterId);
  }

  redeem(ticket: string): Promise<number | undefined> {
    return this.#ask(() => redeemTicket(this.#options.database, ticket, this.#identity.id));
  }

  async acquire(characterId: number): Promise<Character | AcquireRefusal> {
    if (this.#entering.has(characterId)) return "held";
    const entry = this.#takeOver(characterId);
    this.#entering.set(characterId, entry);
    return await entry.finally(() => this.#entering.delete(characterId));
  }

  /** Admits nobody else, and resolves when those on their way are in or turned away. */
  async shut(): Promise<void> {
    this.#shut = true;
    await Promise.all(this.#entering.values());
  }

  async #takeOver(characterId: number): Promise<Character | AcquireRefusal> {
    const deadlineMs = performance.now() + (this.#options.takeoverMs ?? TAKEOVER_MS);
    // The listener is never called from within a call to the store.
    await Promise.resolve();
    while (true) {
      const answer = await this.#attempt(characterId);
      if (answer !== "held" || performance.now() > deadlineMs) return answer;
      await sleep(RETRY_MS);
    }
  }

  async #attempt(characterId: number): Promise<Character | AcquireRefusal> {
    if (this.#shut) return "unavailable";
    const held = this.#outbox.get(characterId);
    if (held !== undefined) {
      if (!held.releasing) this.#options.listener.wanted(characterId);
      return "held";
    }
    const { database } = this.#options;
    const answer = await this.#ask(() => takeLease(database, characterId, this.#identity));
    if (typeof answer === "object") this.#outbox.hold(answer);
    return answer ?? "unavailable";
  }

  /** Undefined if the database can't be asked just now. */
  async #ask<T>(question: () => Promise<T>): Promise<T | undefined> {
    if (this.#lane.pendingCount >= MAX_WAITING) return undefined;
    try {
      return await this.#lane(() => this.#shut ? undefined : question());
    } catch (err) {
      this.#options.log.warn({ err }, "could not let a player in");
      return undefined;
    }
  }
}
