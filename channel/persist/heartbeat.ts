/** The heartbeat, and acting on what the database answers to it. */

import process from "node:process";
import { beat, type ChannelIdentity, type HeldLease } from "../../platform/channels/mod.ts";
import { dropLease } from "../../platform/characters/mod.ts";
import { PeriodicTask } from "../../platform/periodic_task.ts";
import type { Admission } from "./admission.ts";
import type { Commands } from "./commands.ts";
import type { Saver } from "./saver.ts";
import type { StoreOptions } from "./types.ts";
import type { Leased, WriteQueue } from "./write_queue.ts";

const EMPTY_BEAT_MS = 1000;
/** Faster while players are connected, to apply bans and takeovers quickly. */
const OCCUPIED_BEAT_MS = 500;
const CPU_WINDOW_MS = 2000;

export interface StoreParts {
  readonly identity: ChannelIdentity;
  readonly queue: WriteQueue;
  readonly saver: Saver;
  readonly admission: Admission;
  readonly commands: Commands;
}

export class Heartbeat {
  readonly task: PeriodicTask;
  #cpu = { atMs: performance.now(), usage: process.cpuUsage(), percent: 0 };

  constructor(private readonly options: StoreOptions, private readonly parts: StoreParts) {
    this.task = new PeriodicTask("heartbeat", options.log, OCCUPIED_BEAT_MS, () => this.#beat());
  }

  async #beat(): Promise<number> {
    const { identity, queue, commands } = this.parts;
    const startMs = performance.now();
    const heldBefore = queue.all();
    const answer = await beat(this.options.database, identity, {
      ...this.options.health(),
      cpuPercent: this.#cpuPercent(startMs),
      rssMb: Deno.memoryUsage().rss / 2 ** 20,
      saveLagMs: queue.lagMs(startMs),
    });
    for (const { id, command } of answer.commands) commands.runStored(id, command);
    commands.countDown(answer.maintenanceInSeconds, queue.heldCount > 0);
    this.#evictLostLeases(heldBefore, answer.leases);
    await Promise.all(answer.leases.map((lease) => this.#checkLease(lease)));
    const periodMs = queue.heldCount > 0 ? OCCUPIED_BEAT_MS : EMPTY_BEAT_MS;
    return Math.max(0, startMs + periodMs - performance.now());
  }

  /** The answer says nothing about leases that were taken after the heartbeat was sent. */
  #evictLostLeases(heldBefore: readonly Leased[], leases: readonly HeldLease[]): void {
    const epochs = new Map(leases.map(({ characterId, epoch }) => [characterId, epoch]));
    for (const { lease, releasing } of heldBefore) {
      // A release may be stored already. The saver handles its outcome.
      if (releasing || epochs.get(lease.characterId) === lease.epoch) continue;
      this.parts.saver.evict(lease);
    }
  }

  async #checkLease(lease: HeldLease): Promise<void> {
    const { characterId } = lease;
    const { queue, admission, commands } = this.parts;
    const held = queue.get(characterId);
    if (held === undefined) {
      // Taken by a statement whose answer was lost, or by an earlier process with this id.
      if (!admission.isAcquiring(characterId)) await dropLease(this.options.database, lease);
    } else if (held.lease.epoch === lease.epoch && !held.releasing) {
      if (lease.banned) commands.run({ kind: "kick", characterId, reason: "banned" });
      else if (lease.wanted) this.options.listener.wanted(characterId);
      else if (lease.signedOut) commands.run({ kind: "kick", characterId, reason: "signed_out" });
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
