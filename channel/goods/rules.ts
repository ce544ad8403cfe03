/** What every request about goods checks before it asks the database. */

import type { Outcome, Parcels } from "./parcels.ts";
import { COIN } from "../../shared/content/mod.ts";
import { notice, type ServerMessage } from "../../shared/protocol/mod.ts";
import {
  EXCHANGE_LEVEL,
  isBound,
  isPiece,
  pieceKey,
  type Stack,
  stackLimit,
} from "../../shared/rules/mod.ts";

export type Refusal = ServerMessage | undefined;

/** Why these are not stacks that a bag could hold, each piece once. */
export function stacksRefusal(stacks: readonly Stack[]): Refusal {
  if (!stacks.every(isPiece)) return notice("notHeld");
  const isRepeated = new Set(stacks.map(pieceKey)).size < stacks.length;
  if (isRepeated || stacks.some(({ item, count }) => count < 1 || count > stackLimit(item))) {
    return notice("badAmount");
  }
}

export function levelRefusal({ inventory }: Parcels): Refusal {
  if (inventory.level < EXCHANGE_LEVEL) return notice("levelTooLow", { number: EXCHANGE_LEVEL });
}

/** Why these can't pass between this player and anybody else. Coins don't count towards `most`. */
export function exchangeRefusal(parcels: Parcels, stacks: readonly Stack[], most = 1): Refusal {
  const refusal = levelRefusal(parcels) ?? stacksRefusal(stacks);
  if (refusal) return refusal;
  if (stacks.some(({ item }) => isBound(item))) return notice("bound");
  if (stacks.filter(({ item }) => item !== COIN).length > most) {
    return notice("tooManyStacks", { number: most });
  }
}

/** Why these can't leave the bag now. */
export function packingRefusal({ inventory }: Parcels, stacks: readonly Stack[]): Refusal {
  return refusalOf({ refusal: inventory.packRefusal(stacks) });
}

/** Why these can't enter the bag now. */
export function roomRefusal({ inventory }: Parcels, stacks: readonly Stack[]): Refusal {
  return refusalOf({ refusal: inventory.claimRefusal(stacks) });
}

export function refusalOf({ refusal, number }: Outcome, name = ""): Refusal {
  return refusal && notice(refusal, { name, number });
}
