/**
 * Every change of value is an operation. It reserves what it spends at once, and leaves for the
 * database; the player is told only when its commit comes back. It is never undone or rolled again.
 */

import type { Lease, Operation, OperationReason } from "../../../platform/characters/records.ts";
import { COIN } from "../../../shared/content/mod.ts";
import type { NoticeCode } from "../../../shared/protocol/mod.ts";
import {
  fitsInBag,
  type Piece,
  pieceKey,
  samePiece,
  type Stack,
} from "../../../shared/rules/mod.ts";
import type { Pending, Player } from "../players/player.ts";
import type { World } from "../world.ts";

/** The operations that one player may have waiting. A level, a first kit and an expedition's reward may exceed it. */
const MAX_PENDING = 32;

/** How many of a piece are committed and not reserved. */
export function availableCount(player: Player, piece: Piece): number {
  // A request can spell another piece's key as its item, such as "copper_blade+5".
  const held = player.held.get(pieceKey(piece));
  let count = samePiece(held, piece) ? held!.count : 0;
  for (const { reserved } of player.pending) {
    for (const stack of reserved) if (samePiece(stack, piece)) count -= stack.count;
  }
  return count;
}

export function isAwaiting(player: Player, reason: OperationReason): boolean {
  for (const { operation } of player.pending) if (operation.reason === reason) return true;
  return false;
}

export function spending(stacks: readonly Stack[]): Stack[] {
  return stacks.map(({ item, refine, count }) => ({ item, refine, count: -count }));
}

/** Why these signed changes can't be made now, if they can't. */
export function operationRefusal(
  world: World,
  player: Player,
  changes: readonly Stack[],
): NoticeCode | undefined {
  if (world.congested || player.pending.length >= MAX_PENDING) return "savingDelayed";
  const lacking = changes.find((change) => availableCount(player, change) + change.count < 0);
  if (lacking) return lacking.item === COIN ? "notEnoughCoins" : "notHeld";
  if (!hasRoom(player, changes)) return "bagFull";
}

/** The caller has checked `operationRefusal`. What is spent is reserved, unless more is named. */
export function emitOperation(
  world: World,
  player: Player,
  content: Omit<Operation, keyof Lease | "sequence">,
  { reserved, outcome }: Partial<Omit<Pending, "operation">> = {},
): void {
  const { characterId, epoch } = player;
  const operation = { characterId, epoch, sequence: ++player.lastSequence, ...content };
  reserved ??= spending(content.changes.filter(({ count }) => count < 0));
  player.pending.push({ operation, reserved, outcome });
  world.outbox.operations.push(operation);
}

/** Operations commit in order, so what counts is the bag as it will be after all that wait. */
function hasRoom(player: Player, changes: readonly Stack[]): boolean {
  const waiting = player.pending.flatMap(({ operation }) => operation.changes);
  return fitsInBag([...player.held.values(), ...waiting], changes);
}
