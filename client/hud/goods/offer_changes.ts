/** What the other side of a trade has changed in its offer, so that no change passes unseen. */

import { type Piece, pieceKey, samePiece, type Stack } from "../../../shared/rules/mod.ts";

export interface MarkedStack extends Stack {
  readonly changed?: boolean;
  /** The larger count that it had. */
  readonly was?: number;
}

function countIn(stacks: readonly Stack[], piece: Piece): number {
  return stacks.find((stack) => samePiece(stack, piece))?.count ?? 0;
}

export class OfferChanges {
  #offer: readonly Stack[] = [];
  /** The offer that the player last locked against. */
  #accepted?: readonly Stack[];
  /** The accepted offer or, if there was none yet, the one before this. */
  #before: readonly Stack[] = [];
  /** The most of each piece since then, so that a later change can't hide a cut. */
  readonly #most = new Map<string, Stack>();

  see(offer: readonly Stack[], isAccepted: boolean): void {
    if (JSON.stringify(offer) !== JSON.stringify(this.#offer)) {
      if (this.#accepted === this.#offer) this.#most.clear();
      for (const stack of this.#offer) {
        const key = pieceKey(stack);
        if (stack.count > (this.#most.get(key)?.count ?? 0)) this.#most.set(key, stack);
      }
      this.#before = this.#accepted ?? this.#offer;
      this.#offer = offer;
    }
    if (isAccepted) this.#accepted = this.#offer;
  }

  get stacks(): MarkedStack[] {
    return this.#offer.map((stack) => {
      const most = this.#most.get(pieceKey(stack))?.count ?? 0;
      return most > stack.count
        ? { ...stack, changed: true, was: most }
        : { ...stack, changed: countIn(this.#before, stack) !== stack.count };
    });
  }

  get removed(): Stack[] {
    return [...this.#most.values()].filter((stack) => countIn(this.#offer, stack) === 0);
  }
}
