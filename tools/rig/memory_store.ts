import type { ChannelParts } from "../../channel/channel.ts";
import type { StoreListener } from "../../channel/persist/mod.ts";
import type {
  Character,
  CharacterSave,
  Lease,
  Operation,
} from "../../platform/characters/records.ts";
import { pieceKey } from "../../shared/rules/mod.ts";

type ChannelStore = ChannelParts["store"];

/** Stands in for the database where time is simulated. Like the real one, it refuses an overdraft. */
export class MemoryStore implements ChannelStore {
  readonly id = 1;
  congested = false;
  /** While set, nothing commits. */
  stalled = false;
  readonly characters: Map<number, Character> = new Map();
  /** Every operation that was committed. */
  readonly ledger: Operation[] = [];
  /** Why each character was evicted for a broken invariant. */
  readonly faults: string[] = [];
  readonly #waiting: Operation[] = [];

  acquire(characterId: number): Promise<Character> {
    return Promise.resolve(this.#update(characterId, ({ epoch }) => ({ epoch: epoch + 1 })));
  }

  commit(operation: Operation): void {
    this.#waiting.push(operation);
  }

  save({ characterId, state }: CharacterSave): void {
    this.#update(characterId, () => ({ state }));
  }

  release(save: CharacterSave): Promise<void> {
    this.save(save);
    return Promise.resolve();
  }

  releaseUnsaved(_: Lease, cause: string): void {
    this.faults.push(cause);
  }

  /** Commits what waits. */
  flush(listener: StoreListener): void {
    if (this.stalled) return;
    for (const operation of this.#waiting.splice(0)) {
      this.#update(operation.characterId, (character) => applied(operation, character));
      this.ledger.push(operation);
      listener.committed(operation.characterId, operation.sequence);
    }
  }

  #update(characterId: number, change: (old: Character) => Partial<Character>): Character {
    const old = this.characters.get(characterId)!;
    const character = { ...old, ...change(old) };
    this.characters.set(characterId, character);
    return character;
  }
}

function applied(operation: Operation, character: Character): Partial<Character> {
  const { sequence, changes, level, goal } = operation;
  if (sequence !== character.lastOperation + 1) {
    throw new Error(`operation ${sequence} is out of order`);
  }
  const holdings = new Map(character.holdings.map((stack) => [pieceKey(stack), stack]));
  for (const change of changes) {
    const count = (holdings.get(pieceKey(change))?.count ?? 0) + change.count;
    if (count < 0) {
      throw new Error(`operation ${sequence} spends ${pieceKey(change)} that is not held`);
    }
    holdings.set(pieceKey(change), { ...change, count });
  }
  return {
    lastOperation: sequence,
    holdings: [...holdings.values()].filter(({ count }) => count > 0),
    level: level?.level ?? character.level,
    goal: goal ?? character.goal,
  };
}
