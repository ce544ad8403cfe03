import type { ChannelParts } from "../../channel/channel.ts";
import type { StoreListener } from "../../channel/persist/mod.ts";
import type {
  Character,
  CharacterSave,
  CharacterState,
  Lease,
  Operation,
} from "../../platform/characters/records.ts";
import { Faction } from "../../shared/entity.ts";
import { levelStart, pieceKey, salesAfter, type Stack } from "../../shared/rules/mod.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";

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
      const after = applyOperation(operation, this.characters.get(operation.characterId)!);
      if (typeof after === "string") throw new Error(after);
      this.characters.set(operation.characterId, after);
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

/** How a character differs from a new one. */
export type Sketch = Partial<Omit<Character, "state" | "characterId">> & {
  readonly state?: Partial<CharacterState>;
};

/** One that is given holdings counts as having had its starter kit. */
export function characterFrom(sketch: Sketch, characterId: number, zone: ZoneKey): Character {
  const level = sketch.level ?? 1;
  const state = { zone, position: null, hp: null, mana: null, goalProgress: 0, pvp: false };
  return {
    ...{ name: `Player${characterId}`, faction: Faction.Tide, epoch: 0, level, goal: 0 },
    holdings: [],
    lastOperation: sketch.holdings ? 1 : 0,
    ...sketch,
    characterId,
    state: { ...state, experience: levelStart(level), equipment: {}, ...sketch.state },
  };
}

/** Counts by `pieceKey`, none of them zero. */
export function totalsOf(stacks: Iterable<Stack>): Map<string, Stack> {
  const totals = new Map<string, Stack>();
  for (const stack of stacks) {
    const count = (totals.get(pieceKey(stack))?.count ?? 0) + stack.count;
    if (count === 0) totals.delete(pieceKey(stack));
    else totals.set(pieceKey(stack), { ...stack, count });
  }
  return totals;
}

/** The character after an operation, or the reason for which the database would refuse it. */
export function applyOperation(operation: Operation, character: Character): Character | string {
  const { sequence, changes, level, goal, quest, gift } = operation;
  const what = `${character.name}'s operation ${sequence}`;
  if (sequence !== character.lastOperation + 1) return `${what} follows ${character.lastOperation}`;
  const holdings = [...totalsOf([...character.holdings, ...changes]).values()];
  const overdrawn = holdings.find(({ count }) => count < 0);
  if (overdrawn) return `${what} overdraws ${pieceKey(overdrawn)}`;
  const sales = salesAfter(character.sales ?? [], operation);
  if (!sales) return `${what} buys back what was not sold`;
  return {
    ...character,
    holdings,
    sales,
    lastOperation: sequence,
    level: level?.level ?? character.level,
    goal: goal ?? character.goal,
    ...quest && { quests: { ...character.quests, [quest.key]: quest.record } },
    ...gift && { lastGift: gift },
    state: {
      ...character.state,
      experience: level?.experience ?? quest?.experience ?? character.state.experience,
      ...goal && { goalProgress: 0 },
      ...quest && character.state.questProgress &&
        { questProgress: { ...character.state.questProgress, [quest.key]: 0 } },
    },
  };
}
