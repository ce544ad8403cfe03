/** The database of a simulated run: epochs, holdings, and each operation applied once. */

import type { Character, Entry, Operation } from "../../platform/characters/mod.ts";
import { pieceKey, type Stack } from "../../shared/rules/mod.ts";
import { Violation } from "./violation.ts";

export class Books {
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
      if (operation.sequence > character.lastOperation) character = applied(operation, character);
    }
    this.characters.set(characterId, { ...character, state: state ?? character.state });
    return true;
  }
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

function applied(operation: Operation, character: Character): Character {
  const { sequence, changes, level, goal } = operation;
  const what = `${character.name}'s operation ${sequence}`;
  if (sequence !== character.lastOperation + 1) {
    throw new Violation("items", `${what} follows ${character.lastOperation}`);
  }
  const holdings = [...totalsOf([...character.holdings, ...changes]).values()];
  const overdrawn = holdings.find(({ count }) => count < 0);
  if (overdrawn) throw new Violation("items", `${what} overdraws ${pieceKey(overdrawn)}`);
  return {
    ...character,
    holdings,
    lastOperation: sequence,
    level: level?.level ?? character.level,
    goal: goal ?? character.goal,
    state: { ...character.state, experience: level?.experience ?? character.state.experience },
  };
}
