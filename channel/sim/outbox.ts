import type { CharacterSave, Lease, Operation } from "../../platform/characters/records.ts";
import type { NoticeCode, ServerMessage } from "../../shared/protocol/mod.ts";

export interface Fault {
  readonly characterId: number;
  readonly cause: string;
}

export interface Addressed {
  readonly id: number;
  readonly message: ServerMessage;
}

/** A pack or a claim that a service asked for: why it was refused, or its committed operation. */
export interface ParcelMoveResult extends Lease {
  readonly refusal?: NoticeCode;
  readonly sequence?: number;
}

/** The messages and writes that one tick produces. The next tick empties it. */
export class Outbox {
  /** For the player with the id. */
  readonly told: Addressed[] = [];
  /** For everybody who sees the entity with the id. */
  readonly shown: Addressed[] = [];
  /** For everybody in the world. */
  readonly announced: ServerMessage[] = [];
  /** The planting ids of nodes that were depleted or grew back. */
  readonly changedNodes: number[] = [];

  readonly operations: Operation[] = [];
  readonly saves: CharacterSave[] = [];
  /** The last saves of those who left the world. Their leases are to be released. */
  readonly departures: CharacterSave[] = [];
  /** An order with no `refusal` was carried out. */
  readonly answers: { readonly ticket: number; readonly refusal?: string }[] = [];
  readonly parcelMoves: ParcelMoveResult[] = [];
  /** The players who were removed unsaved, because an invariant did not hold. */
  readonly faults: Fault[] = [];

  /** The characters who moved to another world, and those who set out with a party. */
  readonly crossings: number[] = [];
  readonly calls: {
    readonly characterId: number;
    readonly tier: number;
    readonly daily: boolean;
  }[] = [];

  tell(id: number, message: ServerMessage): void {
    this.told.push({ id, message });
  }

  show(id: number, message: ServerMessage): void {
    this.shown.push({ id, message });
  }

  clear(): void {
    this.told.length = this.shown.length = this.announced.length = 0;
    this.changedNodes.length = this.answers.length = this.faults.length = 0;
    this.operations.length = this.saves.length = this.departures.length = 0;
    this.parcelMoves.length = this.crossings.length = this.calls.length = 0;
  }

  /** Copies what an islet has for the store and the services. */
  takeWrites(islet: Outbox): void {
    this.operations.push(...islet.operations);
    this.saves.push(...islet.saves);
    this.departures.push(...islet.departures);
    this.parcelMoves.push(...islet.parcelMoves);
    this.faults.push(...islet.faults);
  }
}
