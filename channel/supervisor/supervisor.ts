import { setTimeout as sleep } from "node:timers/promises";
import {
  isServing,
  listChannels,
  queueLengths,
  removeChannel,
  reserveChannel,
  retireChannel,
  sendCommand,
} from "../../platform/channels/mod.ts";
import { type Database, transaction } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";
import { followPacks } from "../../platform/packs/store.ts";
import {
  claimLead,
  confirmLead,
  readLeader,
  recordDecision,
  recordLaunch,
  releaseLead,
} from "../../platform/supervision/mod.ts";
import { CONTENT_HASH } from "../../shared/content/mod.ts";
import { decide } from "./decide.ts";
import type { Launched, Launcher } from "./launcher.ts";
import { isRunning } from "./machine.ts";
import { type Decision, emptyMemory, type Observation } from "./model.ts";
import { DRAIN_LIMIT_MS, type Policy } from "./policy.ts";
import type { Webhook } from "./webhook.ts";

const ROUND_MS = 500;
/** Rounds this far apart mean that the database, or this machine, stalled. */
const STALL_MS = 4000;
/** After a channel could not even be launched, so that the decisions don't fill up with tries. */
const RELAUNCH_MS = 5000;
/** A request to stop is lost if the database is away, and expires if the channel is slow to start. */
const ASK_AGAIN_MS = 3000;

/** Each round it takes or keeps the leader lock, reads the heartbeats, decides, and acts. */
export class Supervisor {
  readonly #me = { holder: crypto.randomUUID(), host: Deno.hostname(), pid: Deno.pid };
  #role: "leading" | "standing by" | undefined;
  #memory = emptyMemory();
  #channels = new Map<number, Launched>();
  #launchesFromMs = 0;
  /** By the wall clock, which unlike the monotonic one runs on while the machine sleeps. */
  #contact: { sinceMs: number; lastMs: number } | undefined;

  constructor(
    private readonly database: Database,
    private readonly launcher: Launcher,
    private readonly policy: Policy,
    private readonly log: Log,
    private readonly webhook?: Pick<Webhook, "onDecision" | "onRound">,
  ) {}

  /** Runs rounds until `signal`, through any outage. */
  async run(signal: AbortSignal): Promise<void> {
    let failing = false;
    do {
      try {
        await this.round();
        if (failing) this.log.info("supervising again");
        failing = false;
      } catch (err) {
        if (!failing) this.log.warn({ err }, "cannot supervise; leaving the channels as they are");
        failing = true;
      }
      if (this.#role === "leading") this.webhook?.onRound(!failing);
    } while (await sleep(ROUND_MS, true, { signal }).catch(() => false));
  }

  async round(): Promise<void> {
    try {
      if (!await this.#lead()) return;
      const observation = await this.#observe();
      const { decisions, memory } = decide(observation, this.#memory, this.policy);
      for (const decision of decisions) await this.#execute(decision);
      // Only now, so that whatever failed is decided again.
      this.#memory = memory;
      await this.#repeatLostRequests(observation);
    } catch (error) {
      this.#contact = undefined;
      throw error;
    }
  }

  /** Has every channel within reach save and stop, if this supervisor is the one that acts. */
  async stopChannels(): Promise<void> {
    const deadline = performance.now() + DRAIN_LIMIT_MS;
    await Promise.all([...this.#channels.values()].map(async (channel) => {
      let askAtMs = 0;
      while (await this.launcher.ending(channel) === undefined) {
        if (performance.now() >= askAtMs) {
          askAtMs = performance.now() + ASK_AGAIN_MS;
          const reachable = await this.launcher.stop(channel).catch((err) => {
            this.log.warn({ err, channel: channel.id }, "cannot ask a channel to stop");
            return true;
          });
          if (!reachable) return;
        }
        if (performance.now() > deadline) {
          this.log.error({ channel: channel.id }, "killing a channel that would not stop");
          return await this.launcher.kill(channel);
        }
        await sleep(50);
      }
    }));
  }

  /** Lets another supervisor take over at once. If that fails, the lead soon lapses anyway. */
  async resign(): Promise<void> {
    await releaseLead(this.database, this.#me.holder).catch(() => {});
  }

  async #lead(): Promise<boolean> {
    const leading = await claimLead(this.database, this.#me) || await this.#replaceDeadLeader();
    const role = leading ? "leading" : "standing by";
    if (role !== this.#role) this.log.info(role);
    this.#role = role;
    if (!leading) {
      this.#memory = emptyMemory();
      this.#channels.clear();
    }
    return leading;
  }

  /** A leader whose process is gone from this machine need not be waited for. */
  async #replaceDeadLeader(): Promise<boolean> {
    const leader = await readLeader(this.database);
    if (leader?.host !== this.#me.host || leader.silentMs < 4 * ROUND_MS) return false;
    if (await isRunning(leader.pid, "supervisor")) return false;
    await releaseLead(this.database, leader.holder);
    return await claimLead(this.database, this.#me);
  }

  async #observe(): Promise<Observation> {
    const rows = await listChannels(this.database);
    // After the channels, so that none of them has packs newer than these.
    await followPacks(this.database);
    const queues = await queueLengths(this.database);
    const contactMs = this.#noteContact();
    this.#channels = new Map(rows.map((row) => [row.id, row]));
    const channels = await Promise.all(
      rows.map(async (row) => ({ ...row, ending: await this.launcher.ending(row) })),
    );
    for (const row of rows) {
      // Through its row, as an operator would, so that the site stops sending newcomers there.
      if (row.retire === null && this.launcher.isEvicted?.(row)) {
        await retireChannel(this.database, row.id, "drain");
      } else if (row.retire === null && isServing(row) && row.content !== CONTENT_HASH) {
        await retireChannel(this.database, row.id, "restart");
      }
    }
    const machine = await this.launcher.machine();
    return { nowMs: performance.now(), contactMs, channels, queues, machine };
  }

  #noteContact(): number {
    const nowMs = Date.now();
    const unbroken = this.#contact && Math.abs(nowMs - this.#contact.lastMs) < STALL_MS;
    this.#contact = { sinceMs: unbroken ? this.#contact!.sinceMs : nowMs, lastMs: nowMs };
    return nowMs - this.#contact.sinceMs;
  }

  async #execute(decision: Decision): Promise<void> {
    const { action, zone, reason } = decision;
    if (action === "open" && performance.now() < this.#launchesFromMs) return;
    const id = await this.#record(decision);
    const level = action === "remove" || action === "hold" ? "warn" : "info";
    this.log[level]({ action, zone, channel: id ?? undefined, reason }, "decision");
    this.webhook?.onDecision(decision);
    if (id === null) return;
    if (action === "open") {
      const launched = await this.launcher.start(id, zone).catch(async (error) => {
        this.#launchesFromMs = performance.now() + RELAUNCH_MS;
        await removeChannel(this.database, id);
        throw error;
      });
      this.#channels.set(id, launched);
      await recordLaunch(this.database, launched);
    } else if (action === "close") {
      await this.#askToStop(id);
    } else {
      await this.launcher.kill(this.#channels.get(id)!);
      await removeChannel(this.database, id);
    }
  }

  async #askToStop(id: number): Promise<void> {
    const reached = await this.launcher.stop(this.#channels.get(id)!);
    if (!reached) await sendCommand(this.database, id, { kind: "drain" });
  }

  /** A channel that missed its request to stop would otherwise be killed with players in it. */
  async #repeatLostRequests({ channels, nowMs }: Observation): Promise<void> {
    for (const { id, state, silentMs } of channels) {
      const closingMs = nowMs - (this.#memory.channels[id]?.closingSinceMs ?? nowMs);
      if (state !== "draining" && closingMs - silentMs > ASK_AGAIN_MS) await this.#askToStop(id);
    }
  }

  /** Stores the decision, unless the lead was lost meanwhile, and gives its channel's id. */
  #record(decision: Decision): Promise<number | null> {
    return transaction(this.database, async (sql) => {
      if (!await confirmLead(sql, this.#me.holder)) throw new Error("another supervisor took over");
      const existingId = "channelId" in decision ? decision.channelId : null;
      const isOpen = decision.action === "open";
      const channelId = isOpen ? await reserveChannel(sql, decision.zone) : existingId;
      await recordDecision(sql, { ...decision, channelId });
      return channelId;
    });
  }
}
