/** The characters that a channel holds, each with what has yet to be written for it. No I/O. */

import type { CharacterState, Entry, Lease, Operation } from "../../platform/characters/mod.ts";

const MAX_BATCH_CHARACTERS = 200;
const MAX_BATCH_OPERATIONS = 1000;

export interface Leased {
  readonly lease: Lease;
  /** Resolves when the lease has ended, one way or another. */
  readonly ended: Promise<void>;
  readonly releasing: boolean;
}

interface Slot extends Leased {
  operations: Operation[];
  state?: CharacterState;
  releasing: boolean;
  /** When the oldest of what waits was queued. */
  sinceMs: number;
  readonly end: () => void;
}

export class WriteQueue {
  readonly #slots = new Map<number, Slot>();
  /** Longest waiting first. */
  readonly #waiting = new Set<Slot>();
  operationCount = 0;

  get heldCount(): number {
    return this.#slots.size;
  }

  get isEmpty(): boolean {
    return this.#waiting.size === 0;
  }

  /** How long the oldest write has waited. */
  lagMs(nowMs: number): number {
    for (const slot of this.#waiting) return nowMs - slot.sinceMs;
    return 0;
  }

  get(characterId: number): Leased | undefined {
    return this.#slots.get(characterId);
  }

  all(): Leased[] {
    return [...this.#slots.values()];
  }

  /** The sequence number of the character's newest unwritten operation. */
  lastPending(characterId: number): number | undefined {
    return this.#slots.get(characterId)?.operations.at(-1)?.sequence;
  }

  hold({ characterId, epoch }: Lease): void {
    const { promise: ended, resolve: end } = Promise.withResolvers<void>();
    const lease = { characterId, epoch };
    const slot = { lease, ended, end, operations: [], releasing: false, sinceMs: 0 };
    this.#slots.set(characterId, slot);
  }

  addOperation(operation: Operation, nowMs: number): void {
    const slot = this.#touch(operation, nowMs);
    if (slot === undefined) return;
    slot.operations.push(operation);
    this.operationCount++;
  }

  setState(lease: Lease, state: CharacterState, nowMs: number): void {
    const slot = this.#touch(lease, nowMs);
    if (slot !== undefined) slot.state = state;
  }

  /** After this, the character takes no more writes. */
  release(lease: Lease, nowMs: number): Promise<void> {
    const slot = this.#slotOf(lease);
    this.#touch(lease, nowMs);
    if (slot !== undefined) slot.releasing = true;
    return slot?.ended ?? Promise.resolve();
  }

  /** What to write next. It stays here until it is confirmed. */
  nextBatch(): Entry[] {
    const entries: Entry[] = [];
    let operationCount = 0;
    for (const { lease, operations, state, releasing } of this.#waiting) {
      entries.push({ ...lease, operations: [...operations], state, release: releasing });
      operationCount += operations.length;
      if (entries.length >= MAX_BATCH_CHARACTERS || operationCount >= MAX_BATCH_OPERATIONS) break;
    }
    return entries;
  }

  /** Forgets what an entry carried, and keeps what was queued after `takenMs`, when it was taken. */
  confirm(entry: Entry, takenMs: number): void {
    const slot = this.#slotOf(entry);
    if (slot === undefined) return;
    if (entry.release) return this.forget(entry);
    slot.operations.splice(0, entry.operations.length);
    this.operationCount -= entry.operations.length;
    if (slot.state === entry.state) slot.state = undefined;
    this.#waiting.delete(slot);
    if (slot.operations.length > 0 || slot.state !== undefined || slot.releasing) {
      slot.sinceMs = takenMs;
      this.#waiting.add(slot);
    }
  }

  /** Ends a lease here, with whatever still waited for it. */
  forget(lease: Lease): void {
    const slot = this.#slotOf(lease);
    if (slot === undefined) return;
    this.operationCount -= slot.operations.length;
    this.#waiting.delete(slot);
    this.#slots.delete(lease.characterId);
    slot.end();
  }

  #slotOf({ characterId, epoch }: Lease): Slot | undefined {
    const slot = this.#slots.get(characterId);
    return slot?.lease.epoch === epoch ? slot : undefined;
  }

  /** Marks the lease's slot as waiting. Undefined for a lease that has ended or is ending. */
  #touch(lease: Lease, nowMs: number): Slot | undefined {
    const slot = this.#slotOf(lease);
    if (slot === undefined || slot.releasing) return undefined;
    if (!this.#waiting.has(slot)) slot.sinceMs = nowMs;
    this.#waiting.add(slot);
    return slot;
  }
}
