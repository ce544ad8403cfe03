/**
 * One connection's parcels: it packs goods, calls the database, and claims what is ready. Its
 * methods run one at a time, in the member's queue for goods, and nothing else claims for this
 * character. So `ready` is exactly what the database has, and no claim can be refused there.
 */

import { BusyError } from "../../platform/batcher.ts";
import { isConflict } from "../../platform/database/errors.ts";
import { type Database, isUnreachable } from "../../platform/database/mod.ts";
import { delay } from "../../platform/delay.ts";
import {
  type Action,
  callParcels,
  type CallResult,
  checking,
  withParcel,
} from "../../platform/goods/calls.ts";
import { type NoticeCode, type ServerMessage } from "../../shared/protocol/mod.ts";
import { isPiece, MAX_WAITING_STACKS, samePiece, type Stack } from "../../shared/rules/mod.ts";
import type { Inventory } from "./inventory.ts";

const RETRY_MS = 250;
/** An operation may have 64 changes. */
const MAX_CLAIMED_STACKS = 40;
const MAX_WIRE_COUNT = 2 ** 32 - 1;

/** The player left, so the request ends with no answer. What it had packed returns at a login. */
export class LeftError extends Error {}

export type Outcome = Omit<CallResult, "arrived" | "ready" | "unread">;

export class Parcels {
  /** Whether the database may have something to collect. */
  isDue = true;
  /** The operation that packed a locked offer. That parcel stays packed. */
  kept?: number;
  #ready: readonly Stack[] = [];
  #unread = 0;
  #serial = 0;
  #reported = JSON.stringify([0, []]);

  constructor(
    private readonly database: Database,
    private readonly characterId: number,
    readonly inventory: Inventory,
    private readonly send: (message: ServerMessage) => void,
    private readonly left: AbortSignal,
  ) {}

  get needsCollecting(): boolean {
    return this.isDue || this.#ready.length > 0 && this.inventory.fitting(this.#ready).length > 0;
  }

  /** Whether so much waits for room in the bag that the player may ask for no more. */
  get isBackedUp(): boolean {
    return this.#ready.length >= MAX_WAITING_STACKS;
  }

  /** Brings into the bag whatever has been sent or has returned, as far as there is room. */
  async collect(): Promise<void> {
    if (this.isDue) await this.call();
    else await this.#claim();
  }

  /** Runs an action, and collects. It resolves after what the action gave has entered the bag. */
  async call(action?: Action): Promise<Outcome> {
    // Whatever makes it due from now on may come too late for this call.
    this.isDue = false;
    const { arrived, ready, unread, ...outcome } = await this.#callUntilAnswered(action)
      .catch((error) => {
        this.isDue = true;
        throw error;
      });
    // What the content lacks waits in the database for its pack to return.
    this.#ready = ready.filter(isPiece);
    this.#unread = unread;
    for (const [source, stacks] of Map.groupBy(arrived.filter(isPiece), ({ source }) => source)) {
      this.send({ type: "delivered", source, stacks: stacks.map(forWire) });
    }
    await this.#claim();
    return outcome;
  }

  /** Takes stacks out of the bag. Gives the operation's number, which is the parcel's, if any. */
  async pack(stacks: readonly Stack[]): Promise<{ refusal?: NoticeCode; sequence?: number }> {
    if (stacks.length === 0) return {};
    return await this.inventory.move("pack", stacks) ?? leave();
  }

  /** Packs stacks and runs an action on them. It asks first, so that a refusal moves nothing. */
  async spend(stacks: readonly Stack[], action: Action): Promise<Outcome> {
    const checked = await this.call(checking(action));
    if (checked.refusal) return checked;
    const { refusal, sequence } = await this.pack(stacks);
    return refusal ? { refusal } : await this.call(withParcel(action, sequence));
  }

  /** Only an answer tells whether a call has run, so one that gets none is sent again. */
  async #callUntilAnswered(action?: Action): Promise<CallResult> {
    const { characterId, kept, inventory: { epoch } } = this;
    const call = { characterId, epoch, serial: ++this.#serial, kept, ...action };
    while (!this.left.aborted) {
      try {
        return await callParcels(this.database, call) ?? leave();
      } catch (error) {
        if (!(isUnreachable(error) || isConflict(error) || error instanceof BusyError)) throw error;
        await delay(RETRY_MS);
      }
    }
    return leave();
  }

  async #claim(): Promise<void> {
    const stacks = this.inventory.fitting(this.#ready).slice(0, MAX_CLAIMED_STACKS);
    const result = stacks.length > 0 && (await this.inventory.move("claim", stacks) ?? leave());
    if (result && !result.refusal) {
      this.#ready = this.#ready.flatMap((stack) => {
        const count = stack.count - (stacks.find((taken) => samePiece(taken, stack))?.count ?? 0);
        return count > 0 ? { ...stack, count } : [];
      });
    }
    const report = JSON.stringify([this.#unread, this.#ready]);
    if (report === this.#reported) return;
    this.#reported = report;
    this.send({ type: "mailbox", unread: this.#unread, waiting: this.#ready.map(forWire) });
  }
}

function leave(): never {
  throw new LeftError();
}

function forWire({ item, refine, count }: Stack): Stack {
  return { item, refine, count: Math.min(count, MAX_WIRE_COUNT) };
}
