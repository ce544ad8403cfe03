/** What passes between a channel's simulation and the database. */

import type { Faction } from "../../shared/entity.ts";
import type { ZoneKey } from "../../shared/terrain/types.ts";

/** Items have no identity: two with the same key and refinement are the same. Coins are items. */
export interface StoredItem {
  readonly item: string;
  readonly refine: number;
}

export interface StoredStack extends StoredItem {
  readonly count: number;
}

/** What is written behind, at most 5 s late. Losing its last seconds loses nothing of value. */
export interface CharacterState {
  readonly zone: ZoneKey;
  /** Null for the village. */
  readonly position: { readonly x: number; readonly z: number } | null;
  /** Null for full. */
  readonly hp: number | null;
  readonly mana: number | null;
  /** The total since level 1. */
  readonly experience: number;
  readonly goalProgress: number;
  readonly pvp: boolean;
  /** What is worn, by slot. These point into the holdings and are not held a second time. */
  readonly equipment: Readonly<Record<string, StoredItem>>;
  /** The seconds left of each cooldown and condition that runs. They run on between channels. */
  readonly timers?: Readonly<Record<string, number>>;
}

/** The right to write one character. Every write is conditional on the epoch. */
export interface Lease {
  readonly characterId: number;
  readonly epoch: number;
}

/** A character as loaded by the channel that has just taken its lease. */
export interface Character extends Lease {
  readonly name: string;
  readonly faction: Faction;
  readonly level: number;
  /** How many goals of the chain are done. */
  readonly goal: number;
  /** The sequence number of the last operation applied; 0 for a new character. */
  readonly lastOperation: number;
  readonly holdings: readonly StoredStack[];
  readonly state: CharacterState;
}

export interface CharacterSave extends Lease {
  readonly state: CharacterState;
}

export type OperationReason =
  | "starter"
  | "loot"
  | "gather"
  | "potion"
  | "buy"
  | "sell"
  | "discard"
  | "craft"
  | "refine"
  | "level"
  /** An operator's order, and the only way for a level to fall. */
  | "set_level"
  | "goal"
  | "gift";

/**
 * A change of value, applied whole and once. Its id is the character and the sequence number,
 * which rises by one with each of the character's operations, so a retry is recognised.
 */
export interface Operation extends Lease {
  readonly sequence: number;
  readonly reason: OperationReason;
  /** Signed counts. Each becomes a line of the ledger. */
  readonly changes: readonly StoredStack[];
  /** A level commits with its experience. */
  readonly level?: { readonly level: number; readonly experience: number };
  /** The new number of goals done. */
  readonly goal?: number;
}
