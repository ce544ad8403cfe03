/** The database of a simulated run: epochs, holdings, and each operation applied once. */

import type { Character, Entry } from "../../platform/characters/mod.ts";
import { applyOperation } from "../rig/memory_store.ts";
import {} from "./fault_random.ts";
import { Violation } from "./violation.ts";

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
