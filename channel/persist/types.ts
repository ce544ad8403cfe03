import type {
  ChannelCommand,
  ChannelFigures,
  ChannelIdentity,
  CommandResult,
} from "../../platform/channels/mod.ts";
import type {
  Character,
  CharacterSave,
  Lease,
  LeaseRefusal,
  Operation,
} from "../../platform/characters/mod.ts";
import type { Database } from "../../platform/database/mod.ts";
import type { Log } from "../../platform/log.ts";

/** What the channel knows of itself. The store adds memory, CPU and save lag. */
export type ChannelHealth = Omit<ChannelFigures, "cpuPercent" | "rssMb" | "saveLagMs">;

/** Called between ticks, never from within a call to the store. */
export interface StoreListener {
  /** Once for each operation, in order. Only now may the player be told. */
  committed(characterId: number, sequence: number): void;
  /** The lease is over and nothing more will be written: remove the character without saving. */
  evicted(characterId: number): void;
  /** A second login waits for this character to be released. Repeated until it is. */
  wanted(characterId: number): void;
  /** An operator's command. For `give`, answer after committing the operation. */
  command(command: ChannelCommand): CommandResult | Promise<CommandResult>;
}

export interface StoreOptions {
  readonly database: Database;
  readonly log: Log;
  /** Without an id, the channel is given a new one. */
  readonly identity: Omit<ChannelIdentity, "id" | "host" | "pid"> & { readonly id?: number };
  readonly health: () => ChannelHealth;
  readonly listener: StoreListener;
  /** How long `acquire` waits for a live holder to release it. Default 12,000. */
  readonly takeoverMs?: number;
}

/** "held": its holder did not release it in time. "unavailable": the database is away or busy. */
export type AcquireRefusal = LeaseRefusal | "unavailable";

/** A channel's one way to the database. No method blocks, and no promise rejects. */
export interface Store {
  readonly id: number;
  /** Too many operations are waiting, or for too long: start no new ones. */
  readonly congested: boolean;
  /** The ticket's character, the first time that the ticket is shown. */
  redeem(ticket: string): Promise<number | undefined>;
  /**
   * Takes a character, from this or another channel if need be, and stops trying once `abandoned`.
   * Release whatever it gives.
   */
  acquire(characterId: number, abandoned?: AbortSignal): Promise<Character | AcquireRefusal>;
  /** Queues an operation. It ends in `committed` or `evicted`. */
  commit(operation: Operation): void;
  /** Queues a state, in place of any that still waits. */
  save(save: CharacterSave): void;
  /** Resolves when the operations, this state and the end of the lease are stored, or can't be. */
  release(save: CharacterSave): Promise<void>;
  /** Logs a broken invariant, and ends the lease after the writes that are already queued. */
  releaseUnsaved(lease: Lease, cause: string): void;
  /** Sends the next heartbeat now, as after a change of state. */
  refresh(): void;
  /**
   * Writes what waits, releases every character and removes the channel's row. False if the
   * database stayed away for `timeoutMs` (default 20,000), so that something was not saved.
   */
  close(timeoutMs?: number): Promise<boolean>;
}
