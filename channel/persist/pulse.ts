/** The heartbeat, and acting on what the database answers to it. */

import process from "node:process";
import { beat, type ChannelIdentity, type HeldLease } from "../../platform/channels/mod.ts";
import { dropLease } from "../../platform/characters/mod.ts";
import { Chore } from "../../platform/chore.ts";
import type { Door } from "./door.ts";
import type { Orders } from "./orders.ts";
import type { Held, Outbox } from "./outbox.ts";
import type { StoreOptions } from "./types.ts";
import type { Writer } from "./writer.ts";

const EMPTY_BEAT_MS = 1000;
/** Faster while players are connected, to apply bans and takeovers quickly. */
const OCCUPIED_BEAT_MS = 500;
const CPU_WINDOW_MS = 2000;

export interface PulseParts {
  readonly identity: ChannelIdentity;
  readonly outbox: Outbox;
  readonly writer: Writer;
  readonly door: Door;
  readonly orders: Orders;
}

export class Pulse {
  readonly #options: StoreOptions;
  readonly #parts: PulseParts;
  readonly #chore: Chore;
  #cpu = { atMs: performance.now(), usage: process.cpuUsage(), percent: 0 };

  constructor(options: StoreOptions, parts: PulseParts) {
    this.#options = options;
    this.#parts = parts;
    this.#chore = new Chore("heartbeat", options.log, OCCUPIED_BEAT_MS, () => this.#beatOnce());
  }

  beatNow(): void {
    this.#chore.runWithin(0);
  }

  stop(): Promise<void> {
    return this.#chore.stop();
  }

  async #beatOnce(): Promise<number> {
    const { identity, outbox, orders } = this.#parts;
    const startMs = performance.now();
    const heldBefore = outbox.all();
    const news = await beat(this.#options.database, identity, {
      ...this.#options.health(),
      cpuPercent: this.#cpuPercent(startMs),
      rssMb: Deno.memoryUsage().rss / 2 ** 20,
      saveLagMs: outbox.lagMs(startMs),
    });
    for (const { id, command } of news.commands) orders.obey(id, command);
    orders.countDown(news.maintenanceInSeconds, outbox.heldCount > 0);
    this.#evictTheTaken(heldBefore, news.leases);
    await Promise.all(news.leases.map((lease) => this.#attend(lease)));
    const periodMs = outbox.heldCount > 0 ? OCCUPIED_BEAT_MS : EMPTY_BEAT_MS;
    return Math.max(0, startMs + periodMs - performance.now());
  }

  /** Only leases held before the question was sent can be judged by its answer. */
  #evictTheTaken(heldBefore: readonly Held[], leases: readonly HeldLease[]): void {
    const epochs = new Map(leases.map(({ characterId, epoch }) => [characterId, epoch]));
    for (const { lease, releasing } of heldBefore) {
      // A release may have landed already; the writer will hear of it.
      if (releasing || epochs.get(lease.characterId) === lease.epoch) continue;
      this.#parts.writer.evict(lease);
    }
  }

  async #attend(lease: HeldLease): Promise<void> {
    const { characterId } = lease;
    const held = this.#parts.outbox.get(characterId);
    if (held === undefined) {
      // Taken by a statement whose answer was lost, or by an earlier process with this id.
      if (!this.#parts.door.isEntering(characterId)) await dropLease(this.#options.database, lease);
    } else if (held.lease.epoch === lease.epoch && !held.releasing) {
      if (lease.banned) {
        this.#parts.orders.carryOut({ kind: "kick", characterId, reason: "banned" });
      } else if (lease.wanted) this.#options.listener.wanted(characterId);
      else if (lease.signedOut) {
        this.#parts.orders.carryOut({ kind: "kick", characterId, reason: "signed_out" });
      }
    }
  }

  #cpuPercent(nowMs: number): number {
    const { atMs, usage: before } = this.#cpu;
    if (nowMs - atMs >= CPU_WINDOW_MS) {
      const usage = process.cpuUsage();
      const spentMs = (usage.user + usage.system - before.user - before.system) / 1000;
      this.#cpu = { atMs: nowMs, usage, percent: 100 * spentMs / (nowMs - atMs) };
    }
    return this.#cpu.percent;
  }
}
