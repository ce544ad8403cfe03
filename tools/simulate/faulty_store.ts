/** The channel's real queue of writes, over a database that misbehaves and counts time in ticks. */

import type { ChannelParts } from "../../channel/channel.ts";
import type { AcquireRefusal, StoreListener } from "../../channel/persist/mod.ts";
import { WriteQueue } from "../../channel/persist/write_queue.ts";
import type {
  Character,
  CharacterSave,
  Entry,
  Lease,
  Operation,
} from "../../platform/characters/mod.ts";
import { ticksOf } from "../../shared/constants.ts";
import { applyOperation } from "../rig/memory_store.ts";
import type { FaultRandom } from "./fault_random.ts";
import { Violation } from "./violation.ts";

/** The database of a simulated run: epochs, holdings, and each operation applied once. */
export class MemoryDatabase {
  readonly characters: Map<number, Character> = new Map();

  /** Raises the epoch, which ends every earlier lease. */
  takeLease(characterId: number): Character {
    const old = this.characters.get(characterId)!;
    this.characters.set(characterId, { ...old, epoch: old.epoch + 1 });
    return structuredClone(this.characters.get(characterId)!);
  }

  /** False if the lease is lost. */
  write({ characterId, epoch, operations, state }: Entry): boolean {
    let character = this.characters.get(characterId)!;
    if (character.epoch !== epoch) return false;
    for (const operation of operations) {
      if (operation.sequence <= character.lastOperation) continue;
      const after = applyOperation(operation, character);
      if (typeof after === "string") throw new Violation("items", after);
      character = after;
    }
    this.characters.set(characterId, { ...character, state: state ?? character.state });
    return true;
  }
}

type ChannelStore = ChannelParts["store"];

const TAKEOVER_TICKS = ticksOf(12);
const CONGESTED_LAG_TICKS = ticksOf(3);

interface PendingAcquire {
  readonly giveUpAt: number;
  readonly answer: (answer: Character | AcquireRefusal) => void;
  dueAt: number;
  /** The database has given the lease, and its answer is on the way. */
  taken?: Character;
}

interface Batch {
  readonly entries: Entry[];
  dueAt: number;
  /** Set once it is in the database: for each entry, whether its lease held. */
  written?: boolean[];
}

export class FaultyStore implements ChannelStore {
  readonly id = 1;
  /** Its clock is the tick. */
  readonly queue: WriteQueue = new WriteQueue();
  readonly #pendingAcquires = new Map<number, PendingAcquire>();
  #batch?: Batch;
  #tick = 0;
  #stalledUntil = 0;
  #congestedUntil = 0;

  constructor(private readonly database: MemoryDatabase, private readonly random: FaultRandom) {}

  get congested(): boolean {
    return this.#tick < this.#congestedUntil || this.queue.lagMs(this.#tick) > CONGESTED_LAG_TICKS;
  }

  acquire(characterId: number): Promise<Character | AcquireRefusal> {
    if (this.#pendingAcquires.has(characterId)) return Promise.resolve("held");
    const giveUpAt = this.#tick + TAKEOVER_TICKS;
    return new Promise((answer) =>
      this.#pendingAcquires.set(characterId, { giveUpAt, answer, dueAt: 0 })
    );
  }

  commit(operation: Operation): void {
    this.queue.addOperation(operation, this.#tick);
  }

  save(save: CharacterSave): void {
    this.queue.setState(save, save.state, this.#tick);
  }

  release(save: CharacterSave): Promise<void> {
    this.save(save);
    return this.queue.release(save, this.#tick);
  }

  /** No fault here may break one of the channel's own invariants. */
  releaseUnsaved({ characterId }: Lease, cause: string): void {
    throw new Violation("items", `the channel evicted character ${characterId}: ${cause}`);
  }

  /** Call between ticks. */
  advance(listener: StoreListener): void {
    const { random } = this;
    const tick = ++this.#tick;
    if (random.faultEvery("storeStalls", 60)) this.#stalledUntil = tick + random.between(10, 400);
    if (random.faultEvery("congestions", 90)) this.#congestedUntil = tick + random.between(1, 90);
    if (random.faultEvery("leasesTaken", 20)) this.#takeElsewhere();
    if (tick < this.#stalledUntil) return;
    this.#write(listener);
    if (tick % ticksOf(1) === 0) this.#beat(listener);
    for (const [characterId, pending] of this.#pendingAcquires) {
      const answer = pending.dueAt <= tick
        ? this.#admit(characterId, pending, listener)
        : undefined;
      if (answer === undefined) continue;
      this.#pendingAcquires.delete(characterId);
      pending.answer(answer);
    }
  }

  /** Another channel takes a character, as it may when this one's heartbeat is late. */
  #takeElsewhere(): void {
    this.database.takeLease(this.random.between(1, this.database.characters.size));
  }

  #admit(
    id: number,
    pending: PendingAcquire,
    to: StoreListener,
  ): Character | AcquireRefusal | undefined {
    if (pending.taken) {
      this.queue.hold(pending.taken);
      return pending.taken;
    }
    const held = this.queue.get(id);
    if (held) {
      if (!held.releasing) to.wanted(id);
      return this.#tick > pending.giveUpAt ? "held" : undefined;
    }
    if (this.random.fault("refusedAcquires", 0.05)) return "unavailable";
    pending.taken = this.database.takeLease(id);
    pending.dueAt = this.#tick +
      this.random.between(0, this.random.fault("lateAcquires", 0.2) ? 200 : 3);
  }

  /** A batch takes a while to arrive, and its answer a while to come back. Either can be lost. */
  #write(listener: StoreListener): void {
    const { random } = this;
    if (!this.#batch && this.queue.isEmpty) return;
    const batch = this.#batch ??= { entries: this.queue.nextBatch(), dueAt: this.#soon() };
    if (batch.dueAt > this.#tick) return;
    if (!batch.written) {
      if (random.fault("failedWrites", 0.03)) return this.#batch = undefined;
      batch.written = batch.entries.map((entry) => this.database.write(entry));
      batch.dueAt = this.#soon();
      return;
    }
    this.#batch = undefined;
    if (random.fault("unknownOutcomes", 0.05)) return;
    batch.entries.forEach((entry, place) => {
      const { characterId, epoch, operations } = entry;
      if (this.queue.get(characterId)?.lease.epoch !== epoch) return;
      if (!batch.written![place]) return this.#evict(entry, listener);
      for (const { sequence } of operations) listener.committed(characterId, sequence);
      this.queue.confirm(entry, this.#tick);
    });
  }

  #beat(listener: StoreListener): void {
    for (const { lease } of this.queue.all()) {
      const isLost = this.database.characters.get(lease.characterId)!.epoch !== lease.epoch;
      if (isLost) this.#evict(lease, listener);
    }
  }

  #evict(lease: Lease, listener: StoreListener): void {
    const { releasing } = this.queue.get(lease.characterId)!;
    this.queue.forget(lease);
    if (releasing) return;
    this.random.count("evictions");
    listener.evicted(lease.characterId);
  }

  #soon(): number {
    return this.#tick + this.random.between(0, 3);
  }
}
