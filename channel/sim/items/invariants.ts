/** What must be true of a player's items. It is checked in production, before anything is stored. */

import { type Piece, pieceKey, samePiece, type Stack } from "../../../shared/rules/mod.ts";
import type { Player } from "../players/player.ts";
import { availableCount } from "./operations.ts";

/** Describes the first invariant that does not hold, if there is one. */
export function brokenInvariant(player: Player): string | undefined {
  for (const [key, stack] of player.held) {
    if (key !== pieceKey(stack) || !Number.isSafeInteger(stack.count) || stack.count < 1) {
      return `the bag holds ${stack.count} ${pieceKey(stack)} under the key ${key}`;
    }
  }
  let expected = player.lastSequence - player.pending.length;
  for (const { operation: { sequence, changes }, reserved } of player.pending) {
    if (sequence !== ++expected) return `operation ${sequence} waits in place of ${expected}`;
    if (!changes.every(({ count }) => Number.isSafeInteger(count))) {
      return `operation ${sequence} has a count that is not an integer`;
    }
    const spent = changes.find((piece) => countIn(changes, piece) < -countIn(reserved, piece));
    if (spent) return `operation ${sequence} spends ${pieceKey(spent)} that it has not reserved`;
    const short = reserved.find((stack) => !(availableCount(player, stack) >= 0));
    if (short) return `more ${pieceKey(short)} is reserved than is held`;
  }
}

function countIn(stacks: readonly Stack[], piece: Piece): number {
  return stacks.reduce((sum, stack) => samePiece(stack, piece) ? sum + stack.count : sum, 0);
}
