/**
 * Characters in the database: leases, saves, holdings and the ledger. See
 * docs/contributing/saving.md.
 */

export { type Outcome, writeBatch } from "./batch.ts";
export {
  channelOf,
  dropLease,
  freshChannels,
  type LeaseRefusal,
  STALE_MS,
  takeLease,
} from "./leases.ts";
export {
  type BookedLine,
  checkLedger,
  type Imbalance,
  type ItemTotal,
  itemTotals,
  type LedgerCheck,
  readLedger,
} from "./ledger.ts";
export { giveOffline, setLevelOffline, unstickOffline } from "./offline.ts";
export type {
  Character,
  CharacterSave,
  CharacterState,
  Lease,
  Operation,
  OperationReason,
  StoredItem,
  StoredStack,
} from "./records.ts";
export {
  type CharacterSummary,
  createCharacter,
  leaderboard,
  listOnline,
  readCharacterSummary,
  readHoldings,
} from "./summaries.ts";
export type { Entry } from "./settle.ts";
